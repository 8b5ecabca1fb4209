// Marks a class's files against a course.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { firstFailing, outOf } from "../../workshop/check.ts";
import type { Course } from "../../workshop/course.ts";
import type { CollectedFile } from "../../workshop/hand-ins.ts";
import {
  commonestStumble,
  type Marked,
  Marking,
  marksCsv,
  stumblesOf,
} from "../../workshop/marking.ts";
import { hrefOf } from "../shell/address.ts";
import { Bar } from "../shell/bar.tsx";
import { Tally } from "../workshop/pictures.tsx";
import { Prose } from "../workshop/prose.tsx";
import { PythonProgress, python } from "../workshop/python.tsx";
import { HandInDialog } from "./hand-in-dialog.tsx";
import { HandInsField, LinkToSet } from "./hand-ins-field.tsx";
import { JOBS, sheetsByKey } from "./sheet.ts";
import { SheetCard } from "./sheet-card.tsx";

const sheetOf = sheetsByKey<Marked>();

function MarksTable({ course, rows }: { course: Course; rows: readonly Marked[] }): JSX.Element {
  const [opened, setOpened] = useState<Marked>();
  return (
    <>
      <table class="marks">
        <thead>
          <tr>
            <th scope="col">Hand-in</th>
            <th scope="col">Marks of {outOf(course)}</th>
            <th scope="col">First failing step</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const { name, report } = row;
            const failure = report.failures.find(Boolean);
            return (
              <tr key={name}>
                <th scope="row">
                  <button type="button" translate={false} onClick={() => setOpened(row)}>
                    {name}
                  </button>
                </th>
                <td>
                  <span class="marks-figure" style={{ "--share": report.marks / outOf(course) }}>
                    {report.marks}
                  </span>
                </td>
                <td>
                  {failure && !report.broken && <b>{firstFailing(course, report)?.id} </b>}
                  <Prose>{failure?.message ?? "None"}</Prose>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {opened && <HandInDialog course={course} row={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

export function CourseMarking({ course }: { course: Course }): JSX.Element {
  const sheet = sheetOf(course.id);
  const { rows, isBusy } = sheet.state.value;
  const stumble = commonestStumble(course, rows);

  function mark(files: Promise<CollectedFile[]> | CollectedFile[]): void {
    void sheet.start(files, async (handIns, onRows, signal) => {
      const marking = new Marking(await python, course);
      signal.addEventListener("abort", () => marking.stop());
      if (!signal.aborted) await marking.run(handIns, JOBS, onRows);
    });
  }

  return (
    <div class="page paper bench marking">
      <Bar title={course.title} occasion="Marking" />
      <main>
        <LinkToSet href={hrefOf("workshop", [["course", course.id]])}>
          <p>
            Give your class this link. Each pupil downloads their program, and hands it in as usual.
          </p>
        </LinkToSet>
        <HandInsField onFiles={mark} />
        <PythonProgress />
        <SheetCard
          sheet={sheet}
          fileName={`${course.id}-marks.csv`}
          csv={() => marksCsv(course, rows)}
        >
          {stumble && !isBusy && (
            <figure>
              <figcaption>{stumble}</figcaption>
              <Tally counts={stumblesOf(course, rows).map(([{ id }, count]) => [id, count])} />
            </figure>
          )}
          <MarksTable course={course} rows={rows} />
        </SheetCard>
      </main>
    </div>
  );
}
