import {
  type Board,
  contentOf,
  emptySquares,
  openRuns,
  parseBoard,
} from "../../games/bubbles/board.ts";
import { outcomeOn } from "../../games/bubbles/outlook.ts";
import { placeBubble } from "../../games/bubbles/rules.ts";
import { nameOf, type Square } from "../../games/bubbles/squares.ts";
import type { BubblesView, PopEvent } from "../../games/bubbles/types.ts";
import { bestOf } from "../bot.ts";

const LINES = ["", "a line", "a cross", "three lines", "four lines"];

/** A cross that lacks no more bubbles than this is worth keeping its centre free for. */
const NEAR = 2;

function popAt(board: Board, square: Square): PopEvent | null {
  return contentOf(board, square) === "empty" ? placeBubble(board, square, 1).pop : null;
}

/** The bubbles still missing before a bubble on this square would pop two lines. */
function missingForCross(
  board: Board,
  runs: readonly (readonly Square[])[],
  square: Square,
): number {
  const byStride = new Map<number, number>();
  for (const run of runs.filter((each) => each.includes(square))) {
    const stride = (run[1] ?? 0) - (run[0] ?? 0);
    const missing = run.filter(
      (other) => other !== square && contentOf(board, other) === "empty",
    ).length;
    byStride.set(stride, Math.min(missing, byStride.get(stride) ?? missing));
  }
  const [first = Number.POSITIVE_INFINITY, second = Number.POSITIVE_INFINITY] = [
    ...byStride.values(),
  ].sort();
  return first + second;
}

function whatItBuilds(before: Board, after: Board, placed: Square): string {
  const empty = emptySquares(after);
  const gain = (square: Square): number =>
    (popAt(after, square)?.points ?? 0) - (popAt(before, square)?.points ?? 0);
  const richer = empty.filter((square) => gain(square) > 0);
  const best = richer.length > 0 ? bestOf(richer, gain) : undefined;
  const lines = best === undefined ? 0 : (popAt(after, best)?.lines ?? 0);
  if (best !== undefined && lines >= 2) {
    const isNew = lines > (popAt(before, best)?.lines ?? 0);
    return `${isNew ? "Builds" : "Lengthens"} ${LINES[lines]} at ${nameOf(best)}`;
  }
  const runs = openRuns(after);
  const lacked = missingForCross(before, runs, placed);
  if (lacked <= NEAR) return `Fills the very square where a cross lacked only ${lacked} more`;
  const nearer = empty.filter(
    (square) => missingForCross(after, runs, square) < missingForCross(before, runs, square),
  );
  if (nearer.length > 0) {
    const centre = bestOf(nearer, (square) => -missingForCross(after, runs, square));
    return `Works toward a cross at ${nameOf(centre)}, which then lacks ${missingForCross(after, runs, centre)} more`;
  }
  if (best !== undefined) return `Readies a line at ${nameOf(best)}`;
  const through = runs.filter((run) => run.includes(placed)).length;
  if (through === 0) return "Waits a move, and spoils nothing";
  return through === 1
    ? "Adds to a line that still fits"
    : `Lies on ${through} lines that still fit`;
}

/** What a bubble on this square does, in a few words. */
export function reasonFor(view: BubblesView, square: Square): string {
  const before = parseBoard(view.board);
  const { board, pop } = outcomeOn(before, square, view);
  if (pop) return `Pops ${LINES[pop.lines]} for ${pop.points} points`;
  return whatItBuilds(before, board, square);
}
