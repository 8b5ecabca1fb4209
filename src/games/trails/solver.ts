// Searches every trail, but leaves one as soon as some bubble can no longer be reached in time.
import {
  type Board,
  bubbleCount,
  everyBubble,
  firstGap,
  lastGap,
  openRunsThrough,
} from "../bubbles/board.ts";
import { SQUARES, type Square } from "../bubbles/squares.ts";
import { boardAfter } from "./rules.ts";
import { nextSquares, stepsBetween } from "./touching.ts";

/** The search asks this millions of times, so it is looked up. */
const STEPS = Uint8Array.from(SQUARES.flatMap((a) => SQUARES.map((b) => stepsBetween(a, b))));
const steps = (a: Square, b: Square): number => STEPS[a * SQUARES.length + b] ?? 0;

/** At least this many moves go into filling a run: the way to one end of its gaps, and along them. */
function movesToFill(board: Board, run: number, last: Square | undefined): number {
  const from = firstGap(board, run);
  const to = lastGap(board, run);
  const way = last === undefined ? 1 : Math.min(steps(last, from), steps(last, to));
  return Math.max(1, way) + steps(from, to);
}

type Outlook = (board: Board, left: number, last: Square | undefined) => boolean;

/** A test of whether each bubble lies in some run that the trail could fill in time. */
export function reachOn(start: Board): Outlook {
  // Blockers never move, so the runs in which a square could pop are the same all through.
  const runsThrough = SQUARES.map((square) => openRunsThrough(start, square));
  return (board, left, last) =>
    everyBubble(board, (bubble) => {
      for (const run of runsThrough[bubble] ?? []) {
        if (movesToFill(board, run, last) <= left) return true;
      }
      return false;
    });
}

/** The trails of at most `bubbles` squares that clear the board, in reading order. */
export function solve(board: Board, bubbles: number, limit: number, start?: Square): Square[][] {
  const isInReach = reachOn(board);
  const found: Square[][] = [];
  const trail: Square[] = [];

  function search(now: Board, left: number, last: Square | undefined): void {
    if (bubbleCount(now) === 0) found.push([...trail]);
    if (bubbleCount(now) === 0 || left === 0 || !isInReach(now, left, last)) return;
    for (const square of nextSquares(now, last)) {
      if (found.length >= limit) return;
      trail.push(square);
      search(boardAfter(now, square), left - 1, square);
      trail.pop();
    }
  }

  if (limit > 0) search(board, bubbles, start);
  return found;
}
