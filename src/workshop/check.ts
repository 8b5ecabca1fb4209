// Checks one file against a course, and gives its marks. The page and the command both call this.
import { findById } from "../games/catalogue.ts";
import type { Course, Failure, Step } from "./course.ts";
import { bubblesCourse } from "./courses/bubbles.ts";
import { linesCourse } from "./courses/lines.ts";
import { tinselmothCourse } from "./courses/tinselmoth.ts";
import { Program } from "./program.ts";
import { errorLine, whyNotReturned } from "./python-errors.ts";
import type { PythonHost } from "./sandbox.ts";
import { tracesOf } from "./trial.ts";

/** In milliseconds. A right file needs a second or two. */
const TIME_FOR_A_FILE = 60_000;

/** The shortest first. */
export const courses: readonly Course[] = [linesCourse, bubblesCourse, tinselmothCourse];

/** @throws ValueError, with a suggestion, if there is no such course. */
export function courseOf(id: string): Course {
  return findById("course", courses, id);
}

export const outOf = ({ steps }: Course): number => steps.at(-1)?.marks ?? 0;

export interface Report {
  readonly marks: number;
  /** For each step, why it fails; null if it holds. */
  readonly failures: readonly (Failure | null)[];
  /** Why no step could be tried, if none could. */
  readonly broken?: Failure;
  /** The top-level statements that were skipped because they went wrong. */
  readonly notes: readonly string[];
}

export function firstFailing({ steps }: Course, { failures }: Report): Step | undefined {
  return steps.find((_, index) => failures[index]);
}

export function brokenReport({ steps }: Course, broken: Failure): Report {
  return { marks: 0, failures: steps.map(() => broken), broken, notes: [] };
}

/** A failure as one line of text. */
export function summaryOf({ message, given, expected, got, error }: Failure): string {
  const facts = [
    given && `Given: ${given.text}.`,
    expected && `Expected: ${expected.text}.`,
    error ? `Got: ${errorLine(error)}.` : got && `Got: ${got.text}.`,
  ];
  return [message.replaceAll("`", ""), ...facts.filter(Boolean)].join(" ");
}

/** One check of one file, in a Python of its own. */
export class Check {
  readonly #course: Course;
  readonly #host: PythonHost;
  readonly #program: Program;

  constructor(host: PythonHost, course: Course, source: string) {
    this.#course = course;
    this.#host = host;
    this.#program = new Program(host, source);
  }

  /** `onStep` is told the failures so far. Rejects with a SandboxError if it is stopped. */
  async run(onStep?: (failures: Report["failures"]) => void): Promise<Report> {
    const cancel = this.#host.startTimer(TIME_FOR_A_FILE, () => this.#program.callTime());
    try {
      return await this.#climb(onStep);
    } finally {
      cancel();
      this.stop();
    }
  }

  stop(): void {
    this.#program.stop();
  }

  async #climb(onStep?: (failures: Report["failures"]) => void): Promise<Report> {
    const program = this.#program;
    const { steps } = this.#course;
    const unread = await program.open();
    if (unread)
      return brokenReport(this.#course, { message: whyNotReturned(unread), ...tracesOf(unread) });
    await program.load();
    const failures: (Failure | null)[] = [];
    for (const step of steps) {
      const empty = step.functions.find((name) => program.empty.includes(name));
      // Of two functions, the first is still worth checking while the second is a stub.
      const failure = empty === step.functions[0] ? undefined : await step.check(program);
      const isUnwritten = empty && (!failure || failure.given?.text.startsWith(`${empty}(`));
      failures.push(
        isUnwritten ? { message: `\`${empty}\` is not written yet.` } : (failure ?? null),
      );
      onStep?.([...failures]);
    }
    const held = failures.some(Boolean) ? failures.findIndex(Boolean) : steps.length;
    const notes = [...program.skipped.values()]
      .filter(({ ending }) => ending !== "question" && ending !== "exit")
      .slice(0, 3)
      .map(
        (outcome) =>
          `The statement at line ${outcome.line} was skipped. ${whyNotReturned(outcome)}`,
      );
    return { marks: steps[held - 1]?.marks ?? 0, failures, notes };
  }
}
