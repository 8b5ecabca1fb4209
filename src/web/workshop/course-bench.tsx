// One course: its steps, the editor, and beside them the lesson, the check and the game.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { itemAt } from "../../engine/item-at.ts";
import { firstFailing, outOf } from "../../workshop/check.ts";
import type { Course } from "../../workshop/course.ts";
import { lessonsOf, starterOf } from "../../workshop/lessons/index.ts";
import { address } from "../shell/address.ts";
import { Bar } from "../shell/bar.tsx";
import { useAwaited } from "../shell/use-awaited.ts";
import { changeQuery } from "./contest-fields.tsx";
import { Desk } from "./desk.tsx";
import { Finding, Ladder } from "./findings.tsx";
import { Ideas, LessonText } from "./lesson.tsx";
import { Play } from "./play/index.tsx";
import { PythonProgress, python } from "./python.tsx";
import { Tabs, useSideTabs } from "./tabs.tsx";
import { useCheck } from "./use-check.ts";
import { type OpenDraft, useDraft } from "./use-draft.ts";

interface Run {
  readonly number: number;
  readonly source: string;
  readonly isStopped: boolean;
}

function Bench({ course, draft }: { course: Course; draft: OpenDraft }): JSX.Element {
  const { steps } = course;
  const lessons = lessonsOf(course);
  const step = steps.find(({ id }) => id === address.value.query.get("step")) ?? itemAt(steps, 0);
  const lesson = lessons.steps[step.id];
  const { tab, side, setTab, reveal } = useSideTabs<"Lesson" | "Result" | "Play">("Lesson");
  const [run, setRun] = useState<Run>();
  const [mark, setMark] = useState<{ line?: number } | null>();
  const { checked, progress, start, stop } = useCheck(course);
  const host = useAwaited(() => python, []).value;
  const report = checked?.report;
  const isStale = checked?.source !== draft.text;
  const failure = report?.failures[steps.indexOf(step)];

  // The marks are not stored, so a pupil who comes back is checked again.
  useEffect(() => {
    if (draft.text !== draft.starter) void start(draft.text);
  }, []);
  useEffect(() => setMark(isStale ? null : { ...failure }), [checked, step]);

  function openLesson(id: string): void {
    changeQuery({ step: id });
    const fails = report?.failures[steps.findIndex((each) => each.id === id)];
    reveal(tab === "Result" && (fails?.given || fails?.got || fails?.error) ? "Result" : "Lesson");
  }

  async function check(): Promise<void> {
    reveal("Result");
    const found = await start(draft.text);
    if (found)
      changeQuery({ step: (firstFailing(course, found) ?? itemAt(steps, steps.length - 1)).id });
  }

  function play(): void {
    reveal("Play");
    setMark(null);
    setRun({ number: (run?.number ?? 0) + 1, source: draft.text, isStopped: false });
  }

  function stopAll(): void {
    stop();
    setRun(run && { ...run, isStopped: true });
  }

  const isDone = report?.marks === outOf(course);
  const result = report && (
    <>
      <p class="label" role="status">
        {report.failures.filter((each) => !each).length} of {steps.length} steps hold
        {isStale && ", before your last change"}
      </p>
      {report.failures.some(
        (each, index) => !each && report.failures.slice(0, index).some(Boolean),
      ) && <p>Your marks stop at the first step that fails.</p>}
      {isDone ? (
        <>
          <h2>Full marks from the check</h2>
          <p class="verdict holds">Every step holds. Download your program to hand it in.</p>
          <Ideas ideas={lessons.ideas} />
        </>
      ) : (
        <>
          <Finding course={course} report={report} step={step} />
          <button type="button" class="btn" onClick={() => setTab("Lesson")}>
            Read this step’s lesson
          </button>
        </>
      )}
    </>
  );

  return (
    <main>
      <div class="bench-steps">
        <p class="score">
          <span>Marks</span>
          <b>
            <output aria-label="Marks">{report && !progress ? report.marks : "–"}</output>
            <small> of {outOf(course)}</small>
          </b>
        </p>
        <Ladder
          steps={steps}
          held={(progress ?? report?.failures ?? []).map((each) => !each)}
          chosen={step.id}
          onChoose={openLesson}
        />
      </div>
      <Desk
        label="Your program"
        fileName={`${course.id}.py`}
        draft={draft}
        mark={mark}
        onSubmit={check}
      >
        <button type="button" class="btn" onClick={play}>
          Run
        </button>
        <button type="button" class="btn primary" title="Ctrl+Enter" onClick={check}>
          Check
        </button>
        <button
          type="button"
          class="btn"
          aria-disabled={!progress && (!run || run.isStopped)}
          onClick={stopAll}
        >
          Stop
        </button>
      </Desk>
      <div ref={side} class="bench-side">
        <PythonProgress />
        <Tabs
          chosen={tab}
          onChoose={setTab}
          panels={{
            Lesson: lesson && (
              <div key={step.id} class="reading">
                <LessonText title={step.title} lesson={lesson} />
                {step === steps.at(-1) && <Ideas ideas={lessons.ideas} />}
              </div>
            ),
            Result: (
              <div class="reading">
                {progress ? (
                  <p role="status">Checking…</p>
                ) : (
                  (result ?? <p>Press Check for your marks.</p>)
                )}
              </div>
            ),
            Play:
              run && host ? (
                <Play
                  key={run.number}
                  course={course}
                  python={host}
                  source={run.source}
                  isStopped={run.isStopped}
                  onLine={(line) => setMark({ line })}
                  onEnd={() => setRun({ ...run, isStopped: true })}
                />
              ) : (
                <p>
                  {run && !run.isStopped ? "Waiting for Python…" : "Press Run to try your program."}
                </p>
              ),
          }}
        />
      </div>
    </main>
  );
}

export function CourseBench({ course }: { course: Course }): JSX.Element {
  const draft = useDraft(course.id, starterOf(course));
  return (
    <div class="page paper bench workshop">
      <Bar title={course.title} occasion="Build it yourself" />
      {draft && <Bench course={course} draft={draft} />}
    </div>
  );
}
