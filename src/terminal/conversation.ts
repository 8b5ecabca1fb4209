import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { numeral } from "../narration/figures.ts";

export const QUIT_WORDS = ["quit", "exit", "q"];

const LONGEST_LINE = 1_000_000;

/** The lines of a stream. One that is too long comes as null: `readline` would hold it all. */
async function* linesOf(input: Readable): AsyncGenerator<string | null, void> {
  let line: string | null = "";
  for await (const chunk of input.setEncoding("utf8") as AsyncIterable<string>) {
    for (const [index, part] of chunk.split("\n").entries()) {
      if (index > 0) {
        if (line !== null) yield line;
        line = "";
      }
      if (line === null) continue;
      line = line.length + part.length > LONGEST_LINE ? null : line + part;
      if (line === null) yield null;
    }
  }
  if (line) yield line;
}

/** Standard input, output and error, a line at a time. */
export class Conversation {
  /** Whether someone is typing. Nobody else is shown a prompt. */
  readonly isWithPerson: boolean;
  hasEnded = false;
  readonly #lines = linesOf(process.stdin);

  constructor({ isWithPerson = process.stdin.isTTY === true } = {}) {
    this.isWithPerson = isWithPerson;
  }

  /** Prints a line, unless there is nothing to say. */
  say(text: string): void {
    if (text !== "") process.stdout.write(`${text}\n`);
  }

  /** Explains why an answer will not do. */
  object(sentence: string): void {
    process.stderr.write(`${sentence}\n`);
  }

  /** Waits for a slow reader, so that what is said never piles up in memory. */
  async caughtUp(): Promise<void> {
    for (const stream of [process.stdout, process.stderr]) {
      if (stream.writableNeedDrain) await once(stream, "drain");
    }
  }

  /** The next line, or null at the end of the input. */
  async ask(prompt: string, output: Writable = process.stdout): Promise<string | null> {
    for (;;) {
      await this.caughtUp();
      if (this.isWithPerson) output.write(prompt);
      const { done, value } = await this.#lines.next();
      if (done) break;
      if (value !== null) return value;
      this.object(`A line has at most ${numeral(LONGEST_LINE)} characters.`);
    }
    // Ctrl-D leaves the cursor after the prompt.
    if (this.isWithPerson) output.write("\n");
    return null;
  }

  /** Null at the end of the input. It asks on standard error, in case the output goes to a file. */
  async agrees(question: string): Promise<boolean | null> {
    const answer = await this.ask(`${question} (y/N) `, process.stderr);
    return answer === null ? null : /^y(es)?$/i.test(answer.trim());
  }

  /** Lets go of the input, which would keep the process alive. */
  async end(): Promise<void> {
    this.hasEnded = true;
    await this.#lines.return();
  }
}
