// Marks a class's hand-ins, several at a time, and sums up the class.
import { ValueError } from "../engine/errors.ts";
import { csvOf } from "../narration/csv.ts";
import { brokenReport, Check, firstFailing, outOf, type Report, summaryOf } from "./check.ts";
import type { Course, Step } from "./course.ts";
import type { HandIn } from "./hand-ins.ts";
import type { PythonHost } from "./sandbox.ts";

export const MARKS_HEADING = "name,marks,out_of,first_failing_step,reason";

export interface Marked extends HandIn {
  readonly report: Report;
}

/** Does `work` for each item, `jobs` at a time. */
export async function inParallel<Item>(
  items: readonly Item[],
  jobs: number,
  work: (item: Item, index: number) => Promise<void>,
): Promise<void> {
  const queue = items.entries();
  await Promise.all(
    Array.from({ length: jobs }, async () => {
      for (const [index, item] of queue) await work(item, index);
    }),
  );
}

export class Marking {
  readonly #host: PythonHost;
  readonly #course: Course;
  readonly #checks = new Set<Check>();
  #isStopped = false;

  constructor(host: PythonHost, course: Course) {
    this.#host = host;
    this.#course = course;
  }

  /** `onRow` is told the rows so far, in order. Rejects with a SandboxError if it is stopped. */
  async run(
    handIns: readonly HandIn[],
    jobs: number,
    onRow: (rows: Marked[]) => void,
  ): Promise<Marked[]> {
    const rows: Marked[] = [];
    await inParallel(handIns, jobs, async (handIn, index) => {
      rows[index] = { ...handIn, report: await this.#mark(handIn) };
      onRow(rows.flat());
    }).finally(() => this.stop());
    return rows;
  }

  stop(): void {
    this.#isStopped = true;
    for (const check of this.#checks) check.stop();
  }

  async #mark({ name, source }: HandIn): Promise<Report> {
    const text = await source().catch((error: unknown) => {
      if (error instanceof ValueError) return error;
      throw error;
    });
    if (text instanceof ValueError) return brokenReport(this.#course, { message: text.message });
    const check = new Check(this.#host, this.#course, text);
    this.#checks.add(check);
    if (this.#isStopped) check.stop();
    const report = await check.run().finally(() => this.#checks.delete(check));
    // Python that was saved as .txt is marked like any other, but an essay has no syntax error.
    if (!report.broken || /\.py\b/i.test(name) || /^def /m.test(text)) return report;
    return brokenReport(this.#course, { message: "This file is not Python." });
  }
}

/** For each step, the number of pupils whose ladder ends there. Files that could not be tried are left out. */
export function stumblesOf(course: Course, rows: readonly Marked[]): [Step, number][] {
  const tried = rows.filter(({ report }) => !report.broken);
  return course.steps.map((step) => [
    step,
    tried.filter(({ report }) => firstFailing(course, report) === step).length,
  ]);
}

/** Which step stopped most pupils, in a sentence. Empty if none stopped any. */
export function commonestStumble(course: Course, rows: readonly Marked[]): string {
  const [step, count = 0] = stumblesOf(course, rows).sort((a, b) => b[1] - a[1])[0] ?? [];
  return count > 0
    ? `The step that failed most is "${step?.id}": ${count} of ${rows.length} stop there.`
    : "";
}

export function marksCsv(course: Course, rows: readonly Marked[]): string {
  return csvOf(
    MARKS_HEADING,
    rows.map(({ name, report }) => {
      const failure = report.failures.find(Boolean);
      return [
        name,
        report.marks,
        outOf(course),
        firstFailing(course, report)?.id ?? "",
        failure ? summaryOf(failure) : "",
      ];
    }),
  );
}
