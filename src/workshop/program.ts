// A pupil's Python file, loaded in a sandbox of its own. src/sandbox/runner.py is the other side.
import * as v from "valibot";
import { itemAt } from "../engine/item-at.ts";
import { type PythonHost, Sandbox, SandboxError } from "./sandbox.ts";

/** The runner ends endless loops itself. This limit is for one operation that never ends. */
export const SECONDS_A_CALL = 10;
const ACTIONS_A_BATCH = 100;

const LINE = v.pipe(v.number(), v.integer());

const PYTHON_ERROR = v.object({
  /** The names of its class and of the classes above that. */
  types: v.array(v.string()),
  message: v.string(),
  line: v.nullable(LINE),
  frames: v.array(v.object({ name: v.string(), line: LINE })),
});

export const OUTCOME = v.object({
  /** `question` is an `input()` without an answer, and `flood` is endless printing. */
  ending: v.picklist([
    "returned",
    "error",
    "exit",
    "question",
    "missing",
    "endless",
    "flood",
    "timeout",
    "crash",
  ]),
  /** What was returned, with every kind of collection as a list. Missing if JSON has no such thing. */
  value: v.optional(v.unknown()),
  /** The same as Python shows it. */
  shown: v.optional(v.string(), ""),
  isTrue: v.optional(v.boolean(), false),
  /** The arguments as they were afterwards. */
  args: v.optional(v.array(v.unknown()), []),
  printed: v.array(
    v.object({
      text: v.string(),
      isAnswered: v.optional(v.boolean()),
      pause: v.optional(v.number()),
    }),
  ),
  error: v.optional(PYTHON_ERROR),
});

const REPLY = v.pipe(v.string(), v.parseJson(), v.array(OUTCOME), v.nonEmpty());
const CONTENTS = v.object({ lines: v.array(LINE), empty: v.array(v.string()) });

export type PythonError = v.InferOutput<typeof PYTHON_ERROR>;
export type Outcome = v.InferOutput<typeof OUTCOME>;

/** `kept` stands for the very object that an earlier call returned. */
export type Argument =
  | string
  | number
  | readonly Argument[]
  | { readonly tuple: readonly number[] }
  | { readonly kept: string };

export interface Call {
  readonly name: string;
  readonly args: readonly Argument[];
  /** The name under which to keep what it returns. */
  readonly keep?: string;
  /** With these, the file is first loaded afresh, and `input()` is answered. */
  readonly answers?: readonly string[];
}

export const printedBy = ({ printed }: Outcome): string => printed.map(({ text }) => text).join("");

/** Whether the code had to be stopped. Trying more of it would only take as long again. */
export const wasCutOff = ({ ending }: Outcome): boolean =>
  ["endless", "flood", "timeout", "crash"].includes(ending);

export class Program {
  /** The top-level statements that did not end well, by their index. */
  readonly skipped = new Map<number, Outcome & { readonly line: number }>();
  /** The functions whose body is still only `pass` or a docstring. */
  empty: readonly string[] = [];
  readonly #host: PythonHost;
  readonly #sandbox: Sandbox;
  readonly #source: string;
  #lines: readonly number[] = [];
  #seed: number;
  #isOutOfTime = false;

  /** The same seed gives the file the same chances. */
  constructor(host: PythonHost, source: string, seed = 0) {
    this.#host = host;
    this.#sandbox = new Sandbox(host);
    this.#source = source;
    this.#seed = seed;
  }

  /** Compiles the file. Resolves to the outcome if that fails. */
  async open(): Promise<Outcome | null> {
    await this.#sandbox.startPython(this.#host.files);
    const outcome = await this.#performOne({ source: this.#source });
    if (!v.is(CONTENTS, outcome.value)) return outcome;
    this.#lines = outcome.value.lines;
    this.empty = outcome.value.empty;
    return null;
  }

  /** Runs the top-level statements, skipping each that asks for input, exits, raises or hangs. */
  async load(): Promise<void> {
    let next = 0;
    while (next < this.#lines.length && !this.#isOutOfTime) {
      const later = this.#lines.map((_, index) => index).slice(next);
      await this.#performOne({ load: { skipped: [...this.skipped.keys(), ...later] } });
      for (; next < this.#lines.length; next++) {
        const outcome = await this.#performOne({ statement: next });
        if (outcome.ending === "returned") continue;
        this.skipped.set(next, { ...outcome, line: itemAt(this.#lines, next++) });
        if (!this.#sandbox.isRunning) await this.open();
        break;
      }
    }
    await this.reload();
  }

  /** Loads the file afresh, without the statements that are skipped. */
  async reload(): Promise<void> {
    if (!this.#sandbox.isRunning && !this.#isOutOfTime) await this.open();
    await this.#performOne(this.#loading());
  }

  /** Runs the whole file as `python` would, as far as these answers to `input()` take it. */
  run(answers: readonly string[]): Promise<Outcome> {
    return this.#performOne({ load: { name: "__main__" }, answers, seed: this.#seed });
  }

  async call(call: Call): Promise<Outcome> {
    return itemAt(await this.callAll([call]), 0);
  }

  /** The outcome of each call, up to the first that is cut off or that `isEnough` accepts. */
  async callAll(
    calls: readonly Call[],
    isEnough?: (outcome: Outcome, index: number) => boolean,
  ): Promise<Outcome[]> {
    if (!this.#sandbox.isRunning) await this.reload();
    const outcomes: Outcome[] = [];
    // Where a batch ends depends on the computer's speed, so the seeds must not.
    const firstSeed = this.#seed + 1;
    this.#seed += calls.length;
    while (outcomes.length < calls.length) {
      const done = outcomes.length;
      const actions = calls.slice(done, done + ACTIONS_A_BATCH).map((call, index) => ({
        ...(call.answers && { ...this.#loading(), answers: call.answers }),
        call: { name: call.name, args: JSON.stringify(call.args), keep: call.keep },
        seed: firstSeed + done + index,
      }));
      for (const outcome of (await this.#perform(actions)).slice(0, actions.length)) {
        outcomes.push(outcome);
        if (wasCutOff(outcome) || isEnough?.(outcome, outcomes.length - 1)) return outcomes;
      }
    }
    return outcomes;
  }

  /** From now on, every call ends as a timeout. */
  callTime(): void {
    this.#isOutOfTime = true;
  }

  /** Whatever is under way rejects with a SandboxError. */
  stop(): void {
    this.#sandbox.stop();
  }

  #loading(): object {
    return { load: { skipped: [...this.skipped.keys()] } };
  }

  async #performOne(action: object): Promise<Outcome> {
    return itemAt(await this.#perform([action]), 0);
  }

  async #perform(actions: readonly object[]): Promise<Outcome[]> {
    const cutOff = (ending: string): Outcome[] => [v.parse(OUTCOME, { ending, printed: [] })];
    if (this.#isOutOfTime) return cutOff("timeout");
    try {
      const request = { type: "run", actions: JSON.stringify(actions) } as const;
      const reply = v.safeParse(REPLY, await this.#sandbox.ask(request, 1000 * SECONDS_A_CALL));
      if (reply.success) return reply.output;
      this.#sandbox.end(new SandboxError("crash"));
      return cutOff("crash");
    } catch (error) {
      if (error instanceof SandboxError && error.reason !== "stopped") return cutOff(error.reason);
      throw error;
    }
  }
}
