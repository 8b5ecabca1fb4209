// `gridcade check`.
import { availableParallelism } from "node:os";
import { resolve, sep } from "node:path";
import { checkReport } from "../terminal/check-report.ts";
import { exitFor, FATAL_SIGNALS } from "../terminal/shell/fatal-signals.ts";
import { courseOf, outOf, summaryOf } from "../workshop/check.ts";
import type { Course } from "../workshop/course.ts";
import { handInsOf } from "../workshop/hand-ins.ts";
import { MARKS_HEADING, type Marked, Marking, marksCsv } from "../workshop/marking.ts";
import { collectFiles } from "./collect-files.ts";
import { named, UsageError } from "./failure.ts";
import { finishWithoutReader } from "./output.ts";
import { showProgress } from "./progress-bar.ts";
import { checkCsvReplaces } from "./replacing.ts";
import { startPython } from "./sandbox-host.ts";
import { checkWritable, writeOutput } from "./write-file.ts";

/** Each job is a Python of about 200 MB. */
const MOST_JOBS = 8;

interface CheckFlags {
  readonly marks?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

function jsonOf(course: Course, rows: readonly Marked[]): string {
  const files = rows.map(({ name, report: { marks, failures } }) => ({
    name,
    marks,
    outOf: outOf(course),
    steps: course.steps.map(({ id }, index) => {
      const failure = failures[index];
      return { id, passed: !failure, message: failure ? summaryOf(failure) : "" };
    }),
  }));
  return JSON.stringify({ course: course.id, files });
}

export async function check(
  id: string,
  paths: readonly string[],
  { marks, force, json }: CheckFlags,
): Promise<void> {
  const course = named(() => courseOf(id));
  if (force && marks === undefined) throw new UsageError("--force goes with --marks FILE.");
  if (marks !== undefined) {
    checkWritable(marks);
    if (!force) await checkCsvReplaces(marks, MARKS_HEADING);
    finishWithoutReader();
  }
  const ownFile = marks && resolve(marks).replaceAll(sep, "/");
  const handIns = await handInsOf(collectFiles(paths).filter(({ path }) => path !== ownFile));
  // Exiting, unlike dying of the signal, ends the sandboxes too.
  for (const signal of FATAL_SIGNALS) process.on(signal, () => exitFor(signal));

  let done = 0;
  const hideProgress = showProgress(process.stderr, handIns.length, () => done);
  const jobs = Math.min(availableParallelism(), MOST_JOBS);
  const rows = await startPython()
    .then((python) => new Marking(python, course).run(handIns, jobs, () => done++))
    .finally(hideProgress);
  if (rows.some(({ report }) => report.failures.some(Boolean))) process.exitCode = 1;
  console.log(json ? jsonOf(course, rows) : checkReport(course, rows));
  if (marks !== undefined) writeOutput(marks, marksCsv(course, rows));
}
