// A program at a console. Python cannot wait for an answer, so each one runs it again from the start.
import { type Piece, transcriptOf } from "../transcript.ts";
import { MOST_SHOWN, Run, RunFailure, type RunSetup, troubleOf } from "./run.ts";

/** In seconds: one `time.sleep`, and all of those between two questions. */
const LONGEST_PAUSE = 1;
const LONGEST_PAUSING = 3;
const LONGEST_QUESTION = 200;

interface ConsoleShown {
  readonly pieces: readonly Piece[];
  /** The last line before the latest `input()`. It may be empty. */
  readonly question?: string;
  readonly isAsking: boolean;
}

/** The last `MOST_SHOWN` characters. */
function endOf(pieces: readonly Piece[]): Piece[] {
  let room = MOST_SHOWN;
  const kept: Piece[] = [];
  for (const piece of [...pieces].reverse()) {
    if (piece.text.length > room) {
      kept.push({ ...piece, text: `…${piece.text.slice(piece.text.length - room)}` });
      break;
    }
    kept.push(piece);
    room -= piece.text.length;
  }
  return kept.reverse();
}

export class ConsoleRun extends Run<ConsoleShown> {
  readonly #answers: string[] = [];

  constructor(setup: RunSetup) {
    super(setup, { pieces: [], isAsking: false });
  }

  /** As at a terminal, an answer that is typed ahead goes to the next question. */
  answer(text: string): Promise<void> {
    return this.inTurn(() => {
      this.#answers.push(text);
      const pieces = [...this.state.pieces, { text: `${text}\n`, isTyped: true }];
      this.show({ pieces, isAsking: false });
      return this.begin();
    });
  }

  protected async begin(): Promise<void> {
    const outcome = await this.program.run(this.#answers);
    const pieces = transcriptOf(outcome, this.#answers);
    const seen = pieces.map(({ isTyped }) => isTyped).lastIndexOf(true) + 1;
    if (outcome.ending !== "flood" && outcome.ending !== "endless") await this.#pace(pieces, seen);
    // A Python that was ended from outside tells nothing, so what was shown before stays.
    if (pieces.length > 0) this.show({ pieces: endOf(pieces) });

    if (outcome.ending === "question") {
      const news = pieces.slice(seen).map(({ text }) => text);
      const line = news.join("").trim().split("\n").at(-1) ?? "";
      this.show({ question: line.trim().slice(-LONGEST_QUESTION), isAsking: true });
    } else if (outcome.ending === "returned" || outcome.ending === "exit") {
      this.show({ phase: "over" });
    } else {
      throw new RunFailure(troubleOf(outcome));
    }
  }

  /** Shows the pieces from `seen` on, up to each pause in turn. */
  async #pace(pieces: readonly Piece[], seen: number): Promise<void> {
    let left = LONGEST_PAUSING;
    for (const [index, { pause }] of pieces.entries()) {
      if (index < seen || !pause || left <= 0 || !this.isLive) continue;
      const seconds = Math.min(pause, LONGEST_PAUSE, left);
      left -= seconds;
      this.show({ phase: "running", pieces: endOf(pieces.slice(0, index + 1)) });
      await new Promise<void>((resolve) => this.python.startTimer(1000 * seconds, resolve));
    }
  }
}
