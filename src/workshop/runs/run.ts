// What the Run button starts: a pupil's file in a sandbox, and all that there is to show of it.
import type { Course } from "../course.ts";
import { type Call, type Outcome, Program, type PythonError, printedBy } from "../program.ts";
import { whyNotReturned } from "../python-errors.ts";
import type { PythonHost } from "../sandbox.ts";
import { withoutColours } from "../transcript.ts";

/** In characters. Only the end of a longer output is shown. */
export const MOST_SHOWN = 20_000;

export interface RunSetup {
  readonly course: Course;
  readonly python: PythonHost;
  readonly source: string;
  readonly seed: number;
}

/** Its message has code between backticks. */
export interface Trouble {
  readonly message: string;
  readonly error?: PythonError;
}

export interface RunState {
  /** A run is `over` when the program has ended, or cannot go on. */
  readonly phase: "starting" | "running" | "over" | "stopped";
  /** The course's functions that are stubs, or were found to be missing. */
  readonly unwritten: readonly string[];
  readonly printed: string;
  readonly trouble?: Trouble;
  /** The first top-level statement that was skipped because it went wrong. */
  readonly skipped?: Trouble;
}

/** Thrown by a task, it ends the run. */
export class RunFailure extends Error {
  readonly error: PythonError | undefined;

  constructor({ message, error }: Trouble) {
    super(message);
    this.error = error;
  }
}

export function troubleOf(outcome: Outcome, name?: string): Trouble {
  return { message: whyNotReturned(outcome, name), error: outcome.error };
}

export abstract class Run<Shown> {
  state: RunState & Shown;
  onChange: (() => void) | undefined;
  protected readonly program: Program;
  protected readonly python: PythonHost;
  readonly #functions: readonly string[];
  #queue = Promise.resolve();
  #isFirstCall = true;

  constructor({ course, python, source, seed }: RunSetup, shown: Shown) {
    this.program = new Program(python, source, seed);
    this.python = python;
    this.#functions = [...new Set(course.steps.flatMap((step) => step.functions))];
    this.state = { phase: "starting", unwritten: [], printed: "", ...shown };
  }

  get isLive(): boolean {
    return this.state.phase === "starting" || this.state.phase === "running";
  }

  start(): Promise<void> {
    return this.inTurn(async () => {
      const failure = await this.program.open();
      if (failure) throw new RunFailure(troubleOf(failure));
      this.show({ unwritten: this.#functions.filter((name) => this.program.empty.includes(name)) });
      await this.begin();
      this.show({ phase: "running" });
    });
  }

  stop(): void {
    this.show({ phase: "stopped" });
  }

  /** What to do once the file has compiled. */
  protected abstract begin(): Promise<void>;

  /** Python does one thing at a time, so whatever comes while it is busy waits here, in order. */
  protected inTurn(task: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue
      .then(() => (this.isLive ? task() : undefined))
      .catch((thrown: Error) => {
        const error = thrown instanceof RunFailure ? thrown.error : undefined;
        this.show({ phase: "over", trouble: { message: thrown.message, error } });
      });
    return this.#queue;
  }

  /** A run that has ended changes no more, and has no sandbox. */
  protected show(change: Partial<RunState> | Partial<Shown>): void {
    if (!this.isLive) return;
    this.state = { ...this.state, ...change };
    if (!this.isLive) this.program.stop();
    this.onChange?.();
  }

  /** Loads the file as a check does, for calls of its functions. */
  protected async load(): Promise<void> {
    await this.program.load();
    const outcome = [...this.program.skipped.values()].find(
      ({ ending }) => ending !== "question" && ending !== "exit",
    );
    if (!outcome) return;
    const message = `The statement at line ${outcome.line} was skipped. ${whyNotReturned(outcome)}`;
    this.show({ skipped: { message, error: outcome.error } });
  }

  /** Calls a function, and shows what it printed after `before`. */
  protected async call(call: Call, before = this.state.printed): Promise<Outcome> {
    // The first call loads the file afresh, so that what its top level prints is seen too.
    const answers = this.#isFirstCall ? [] : undefined;
    this.#isFirstCall = false;
    const outcome = await this.program.call({ ...call, answers });
    const printed = (before + withoutColours(printedBy(outcome))).slice(-MOST_SHOWN);
    if (printed !== this.state.printed) this.show({ printed });
    return outcome;
  }
}
