// What a player can work out from a view, for the screens that show it.
import { type Content, contentOf, linesThrough, openRuns, parseBoard, put } from "./board.ts";
import { popOf } from "./rules.ts";
import { nameOf, SQUARES, squareNamed } from "./squares.ts";
import type { BubblesView, PopEvent } from "./types.ts";

export interface SquareOutlook {
  readonly name: string;
  readonly content: Content;
  /** Whether the square can still be part of a line. */
  readonly isLive: boolean;
}

/** All 64 squares, in reading order. */
export function squaresOf(view: Pick<BubblesView, "board">): SquareOutlook[] {
  const board = parseBoard(view.board);
  const live = new Set(openRuns(board).flat());
  return SQUARES.map((square) => ({
    name: nameOf(square),
    content: contentOf(board, square),
    isLive: live.has(square),
  }));
}

/** What a bubble on this square would pop, unless a blocker that cannot be foreseen spoils it. */
export function wouldPop(view: BubblesView, name: string): PopEvent | null {
  const square = squareNamed(name);
  let board = parseBoard(view.board);
  if (square === undefined || contentOf(board, square) !== "empty") return null;
  board = put(board, square, "bubble");
  const foreseen = squareNamed(view.nextBlocker ?? "");
  if (view.blockerFirst && foreseen !== undefined) board = put(board, foreseen, "blocker");
  const lines = linesThrough(board, square);
  return lines.length > 0 ? popOf(lines, view.multiplier) : null;
}
