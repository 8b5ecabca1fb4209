// A game of Bubbles on a pupil's functions. It mends none of their slips, so that each can be seen.
import * as v from "valibot";
import type { SquaresChange, SquaresMarks } from "../../boards/marks.ts";
import { pieceOn } from "../../boards/squares.ts";
import { NAMES, nameOf, squareNamed } from "../../games/bubbles/squares.ts";
import { counted } from "../../narration/figures.ts";
import {
  EMPTY_BOARD,
  isOnBoard,
  LINES,
  marksOf,
  POINT,
  type Point,
  pointOf,
  rowsOf,
  squareAt,
} from "../courses/bubbles-boards.ts";
import type { Argument, Outcome } from "../program.ts";
import { wrongValue } from "../trial.ts";
import { Run, RunFailure, type RunSetup, troubleOf } from "./run.ts";

/** The board and the lines stay in Python, as the very objects that the pupil made. */
const BOARD = { kept: "new_board" };
const FOUND = { kept: "find_lines" };
const BOARD_SHAPE = 'a list of 8 rows, each a list of 8 texts: `"."`, `"o"` or `"#"`';

type Lines = readonly (readonly string[])[];

interface BubblesShown {
  readonly marks: SquaresMarks;
  readonly moves: number;
  readonly score: number;
  readonly multiplier: number;
  /** What the last tap came to. It has code between backticks. */
  readonly news: string;
}

function misfit(name: string, outcome: Outcome, wanted: string): RunFailure {
  const slip = `\`${name}\` must return ${wanted}. It returned \`${outcome.shown}\`.`;
  return new RunFailure({ message: wrongValue(name, outcome, slip) });
}

function numberFrom(name: string, outcome: Outcome): number {
  if (typeof outcome.value !== "number") throw misfit(name, outcome, "a number");
  return outcome.value;
}

export class BubblesRun extends Run<BubblesShown> {
  /** The board after the latest call. It is shown once the whole move is made. */
  #rows = rowsOf(EMPTY_BOARD);

  constructor(setup: RunSetup) {
    const marks = { kind: "squares", rows: rowsOf(EMPTY_BOARD) } as const;
    super(setup, { marks, moves: 0, score: 0, multiplier: 1, news: "" });
  }

  /** Any square can be tapped: only the pupil's `is_valid` refuses one. */
  tap(square: string): Promise<void> {
    return this.inTurn(() => this.#play(square));
  }

  protected async begin(): Promise<void> {
    await this.load();
    const outcome = await this.call({ name: BOARD.kept, args: [], keep: BOARD.kept });
    if (this.state.unwritten.includes("new_board"))
      return this.show({ phase: "over", news: "Write `new_board` to get a board to play on." });
    if (outcome.ending !== "returned") throw new RunFailure(troubleOf(outcome, "new_board"));
    const marks = marksOf(outcome.value);
    if (!marks) throw misfit("new_board", outcome, BOARD_SHAPE);
    this.#rows = rowsOf(marks);
    this.show({ marks: { kind: "squares", rows: this.#rows }, news: "Pick a square." });
  }

  async #play(square: string): Promise<void> {
    const point = pointOf(squareNamed(square) ?? 0);
    const where = `row ${point[0]}, column ${point[1]}`;
    const validity = await this.#ask("is_valid", [BOARD, ...point]);
    if (validity && !validity.isTrue)
      return this.show({ news: `\`is_valid\` returned \`${validity.shown}\` for ${where}.` });
    if (!(await this.#ask("place", [BOARD, ...point])))
      return this.show({ news: `Write \`place\` to put a bubble on ${where}.` });

    const changes: SquaresChange[] = [{ type: "place", square }];
    let { score, multiplier } = this.state;
    let news = `You played ${where}.`;
    let glowing: string[] = [];
    let last: string | undefined;
    try {
      const lines = await this.#findLines(point);
      const popping = lines.length > 0 ? await this.#ask("pop", [BOARD, FOUND]) : undefined;
      const count = popping ? numberFrom("pop", popping) : 0;
      const next = await this.#ask("next_multiplier", [multiplier, lines.length]);
      if (next) multiplier = numberFrom("next_multiplier", next);
      const points = count * multiplier;
      score += points;

      // Bubbles that were found but not emptied stay, and glow.
      const isGone = (each: string): boolean => pieceOn(this.#rows, each) === "empty";
      const gone = lines.map((line) => line.filter(isGone)).filter((line) => line.length > 0);
      glowing = [...new Set(lines.flat())].filter((each) => !isGone(each));
      if (gone.length > 0) changes.push({ type: "pop", lines: gone, points });
      if (lines.length > 0) news += ` \`find_lines\` found ${counted(lines.length, "line")}.`;
      if (popping) news += ` \`pop\` returned ${count}.`;

      const before = this.#rows;
      last = await this.#dropBlocker();
      if (last) changes.push({ type: "blocker", square: last, hit: pieceOn(before, last) });
    } finally {
      // A move that fails halfway is shown as far as it came.
      const marks = { kind: "squares", rows: this.#rows, changes, glowing, last } as const;
      this.show({ marks, moves: this.state.moves + 1, score, multiplier, news });
    }
    if ((await this.#ask("is_over", [BOARD]))?.isTrue)
      this.show({ phase: "over", news: "`is_over` says that the game is over." });
  }

  /** Each line's squares on the board, from end to end. */
  async #findLines(point: Point): Promise<Lines> {
    const outcome = await this.#ask("find_lines", [BOARD, ...point], FOUND.kept);
    if (!outcome) return [];
    if (!v.is(LINES, outcome.value))
      throw misfit("find_lines", outcome, "a list of lines, each a list of `(row, column)`");
    return outcome.value.map((line) =>
      line
        .filter(isOnBoard)
        .map(squareAt)
        .sort((a, b) => a - b)
        .map(nameOf),
    );
  }

  /** Where a blocker landed. Only one that lands on another leaves no trace on the board. */
  async #dropBlocker(): Promise<string | undefined> {
    const before = this.#rows;
    const { value } = (await this.#ask("drop_blocker", [BOARD])) ?? {};
    const blockers = NAMES.filter((square) => pieceOn(this.#rows, square) === "blocker");
    const named = v.is(POINT, value) && isOnBoard(value) && nameOf(squareAt(value));
    return (
      blockers.find((square) => pieceOn(before, square) !== "blocker") ??
      blockers.find((square) => square === named)
    );
  }

  /** Undefined if the function is not written yet. */
  async #ask(name: string, args: Argument[], keep?: string): Promise<Outcome | undefined> {
    const { unwritten } = this.state;
    if (unwritten.includes(name)) return undefined;
    const outcome = await this.call({ name, args, keep });
    if (outcome.ending === "missing") {
      this.show({ unwritten: [...unwritten, name] });
      return undefined;
    }
    if (outcome.ending !== "returned") throw new RunFailure(troubleOf(outcome, name));
    if (args[0] !== BOARD) return outcome;
    const marks = marksOf(outcome.args[0]);
    if (!marks)
      throw new RunFailure({ message: `After \`${name}\`, the board is not ${BOARD_SHAPE}.` });
    this.#rows = rowsOf(marks);
    return outcome;
  }
}
