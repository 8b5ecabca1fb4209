// The board is kept as bit masks, two for its 64 squares. No other module needs to know.
import { IllegalMoveError, quote } from "../../engine/errors.ts";
import {
  AXES,
  NAMES,
  RUNS,
  SHORTEST_LINE,
  SIDE,
  SQUARES,
  type Square,
  squareNamed,
} from "./squares.ts";

export type Content = "empty" | "bubble" | "blocker";

export interface Board {
  readonly topBubbles: number;
  readonly bottomBubbles: number;
  readonly topBlockers: number;
  readonly bottomBlockers: number;
}

const HALF = 32;
const EMPTY_BOARD: Board = { topBubbles: 0, bottomBubbles: 0, topBlockers: 0, bottomBlockers: 0 };
const NO_LINES: readonly Square[][] = [];
const MARKS: Readonly<Record<Content, string>> = { empty: ".", bubble: "o", blocker: "#" };

const topBit = (square: Square): number => (square < HALF ? 1 << square : 0);
const bottomBit = (square: Square): number => (square < HALF ? 0 : 1 << (square - HALF));

const highestBit = (mask: number): number => 31 - Math.clz32(mask);
const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

function holds(top: number, bottom: number, square: Square): boolean {
  return (((square < HALF ? top : bottom) >>> (square % HALF)) & 1) === 1;
}

export function contentOf(board: Board, square: Square): Content {
  if (holds(board.topBlockers, board.bottomBlockers, square)) return "blocker";
  return holds(board.topBubbles, board.bottomBubbles, square) ? "bubble" : "empty";
}

/** The board with `content` on a square, in place of what was there. */
export function put(board: Board, square: Square, content: Content): Board {
  const top = topBit(square);
  const bottom = bottomBit(square);
  const isBubble = content === "bubble";
  const isBlocker = content === "blocker";
  return {
    topBubbles: isBubble ? board.topBubbles | top : board.topBubbles & ~top,
    bottomBubbles: isBubble ? board.bottomBubbles | bottom : board.bottomBubbles & ~bottom,
    topBlockers: isBlocker ? board.topBlockers | top : board.topBlockers & ~top,
    bottomBlockers: isBlocker ? board.bottomBlockers | bottom : board.bottomBlockers & ~bottom,
  };
}

function bitsIn(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function bubbleCount(board: Board): number {
  return bitsIn(board.topBubbles) + bitsIn(board.bottomBubbles);
}

export function everyBubble(board: Board, test: (square: Square) => boolean): boolean {
  for (let rest = board.topBubbles; rest !== 0; rest &= rest - 1)
    if (!test(lowestBit(rest))) return false;
  for (let rest = board.bottomBubbles; rest !== 0; rest &= rest - 1)
    if (!test(HALF + lowestBit(rest))) return false;
  return true;
}

/** @throws IllegalMoveError if the move names no empty square. */
export function emptySquareNamed(board: Board, move: string): Square {
  const square = squareNamed(move);
  if (square === undefined) {
    throw new IllegalMoveError(`${quote(move)} is not a square. Name one from a1 to h8.`);
  }
  const content = contentOf(board, square);
  if (content !== "empty") throw new IllegalMoveError(`${move} already holds a ${content}.`);
  return square;
}

/** The names of the empty squares, in reading order. */
export function emptyNames(board: Board): string[] {
  const top = ~(board.topBubbles | board.topBlockers);
  const bottom = ~(board.bottomBubbles | board.bottomBlockers);
  // Made at its full length, since a list that grows is copied several times.
  const names = new Array<string>(bitsIn(top) + bitsIn(bottom));
  let count = 0;
  for (let rest = top; rest !== 0; rest &= rest - 1) names[count++] = NAMES[lowestBit(rest)] ?? "";
  for (let rest = bottom; rest !== 0; rest &= rest - 1)
    names[count++] = NAMES[HALF + lowestBit(rest)] ?? "";
  return names;
}

/** The same as numbers, where speed matters less. */
export function emptySquares(board: Board): Square[] {
  return SQUARES.filter((square) => contentOf(board, square) === "empty");
}

/** Calls `visit` with each square that differs between two boards. */
export function forEachChange(a: Board, b: Board, visit: (square: Square) => void): void {
  const top = (a.topBubbles ^ b.topBubbles) | (a.topBlockers ^ b.topBlockers);
  const bottom = (a.bottomBubbles ^ b.bottomBubbles) | (a.bottomBlockers ^ b.bottomBlockers);
  for (let rest = top; rest !== 0; rest &= rest - 1) visit(lowestBit(rest));
  for (let rest = bottom; rest !== 0; rest &= rest - 1) visit(HALF + lowestBit(rest));
}

function bubblesAlong(board: Board, squares: readonly Square[]): number {
  let count = 0;
  while (
    count < squares.length &&
    holds(board.topBubbles, board.bottomBubbles, squares[count] ?? 0)
  )
    count++;
  return count;
}

const RUN_TOPS = Int32Array.from(RUNS, (run) => run.reduce((mask, at) => mask | topBit(at), 0));
const RUN_BOTTOMS = Int32Array.from(RUNS, (run) =>
  run.reduce((mask, at) => mask | bottomBit(at), 0),
);

const RUNS_THROUGH = SQUARES.map((square) =>
  RUNS.flatMap((run, index) => (run.includes(square) ? [index] : [])),
);

/** Most moves make no line, and this says so without walking the board. */
function fillsARun({ topBubbles, bottomBubbles }: Board, square: Square): boolean {
  const runs = RUNS_THROUGH[square] ?? [];
  for (let n = 0; n < runs.length; n++) {
    const run = runs[n] ?? 0;
    if (((~topBubbles & (RUN_TOPS[run] ?? 0)) | (~bottomBubbles & (RUN_BOTTOMS[run] ?? 0))) === 0)
      return true;
  }
  return false;
}

/** The lines through a square, each from end to end. */
export function linesThrough(board: Board, square: Square): readonly Square[][] {
  if (!fillsARun(board, square)) return NO_LINES;
  const lines: Square[][] = [];
  for (const { behind, ahead } of AXES[square] ?? []) {
    const back = bubblesAlong(board, behind);
    const forth = bubblesAlong(board, ahead);
    if (back + 1 + forth >= SHORTEST_LINE) {
      const line = behind.slice(0, back).reverse();
      line.push(square);
      for (let n = 0; n < forth; n++) line.push(ahead[n] ?? 0);
      lines.push(line);
    }
  }
  return lines;
}

/** A line that is on the board, which no position at rest may hold. */
export function firstLine(board: Board): readonly Square[] | undefined {
  const square = SQUARES.find((at) => contentOf(board, at) === "bubble" && fillsARun(board, at));
  return square === undefined ? undefined : linesThrough(board, square)[0];
}

function isOpen(board: Board, run: number): boolean {
  const blocked =
    (board.topBlockers & (RUN_TOPS[run] ?? 0)) | (board.bottomBlockers & (RUN_BOTTOMS[run] ?? 0));
  return blocked === 0;
}

/** The index of the first run without a blocker, from `start` on; -1 if there is none. */
export function firstOpenRun(board: Board, start: number): number {
  for (let run = start; run < RUNS.length; run++) if (isOpen(board, run)) return run;
  return -1;
}

/** The runs of four squares that hold no blocker. */
export function openRuns(board: Board): (readonly Square[])[] {
  return RUNS.filter((_, run) => isOpen(board, run));
}

/** The indexes of the runs through a square that hold no blocker. */
export function openRunsThrough(board: Board, square: Square): number[] {
  return (RUNS_THROUGH[square] ?? []).filter((run) => isOpen(board, run));
}

/** The first square of a run that holds no bubble, in reading order. There must be one. */
export function firstGap(board: Board, run: number): Square {
  const top = ~board.topBubbles & (RUN_TOPS[run] ?? 0);
  if (top !== 0) return lowestBit(top);
  return HALF + lowestBit(~board.bottomBubbles & (RUN_BOTTOMS[run] ?? 0));
}

/** The last such square. */
export function lastGap(board: Board, run: number): Square {
  const bottom = ~board.bottomBubbles & (RUN_BOTTOMS[run] ?? 0);
  if (bottom !== 0) return HALF + highestBit(bottom);
  return highestBit(~board.topBubbles & (RUN_TOPS[run] ?? 0));
}

/** A board from its rows: `.` is empty, `o` a bubble and `#` a blocker. */
export function parseBoard(rows: readonly string[]): Board {
  let board = EMPTY_BOARD;
  const marks = rows.join("");
  for (const square of SQUARES) {
    if (marks[square] === MARKS.bubble) board = put(board, square, "bubble");
    if (marks[square] === MARKS.blocker) board = put(board, square, "blocker");
  }
  return board;
}

export function writeBoard(board: Board): string[] {
  const rows: string[] = [];
  for (let first = 0; first < SQUARES.length; first += SIDE) {
    let row = "";
    for (let x = 0; x < SIDE; x++) row += MARKS[contentOf(board, first + x)];
    rows.push(row);
  }
  return rows;
}
