import {
  type Board,
  contentOf,
  emptySquares,
  openRuns,
  parseBoard,
} from "../../games/bubbles/board.ts";
import { outcomeOn } from "../../games/bubbles/outlook.ts";
import { type Popped, placeBubble } from "../../games/bubbles/rules.ts";
import { nameOf, type Square, squareNamed } from "../../games/bubbles/squares.ts";
import type { BubblesView, PopEvent } from "../../games/bubbles/types.ts";
import { bestOf } from "../bot.ts";
import { contrasted, type Measure, plural } from "../contrast.ts";
import type { Pair } from "../playbook.ts";

const LINES = ["", "a line", "a cross", "three lines", "four lines"];

/** A cross that lacks no more bubbles than this is worth keeping its centre free for. */
const NEAR = 2;

function popAt(board: Board, square: Square): PopEvent | null {
  return contentOf(board, square) === "empty" ? placeBubble(board, square, 1).pop : null;
}

/** Whether all these bubbles can be placed without one of them popping a line too soon. */
function canBuild(start: Board, squares: readonly Square[]): boolean {
  let board = start;
  return squares.every((square) => {
    const placed = placeBubble(board, square, 1);
    board = placed.board;
    return !placed.pop;
  });
}

/** The fewest bubbles that must be added before one on this empty square would pop two lines. */
function missingForCross(board: Board, centre: Square): number {
  const arms = openRuns(board)
    .filter((run) => run.includes(centre))
    .map((run) => ({
      stride: (run[1] ?? 0) - (run[0] ?? 0),
      missing: run.filter((square) => square !== centre && contentOf(board, square) === "empty"),
    }));
  const ways = arms.flatMap((one) =>
    arms.filter(({ stride }) => stride > one.stride).map((two) => [...one.missing, ...two.missing]),
  );
  ways.sort((a, b) => a.length - b.length);
  return ways.find((way) => canBuild(board, way))?.length ?? Number.POSITIVE_INFINITY;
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
  const nearer = empty.filter(
    (square) => missingForCross(after, square) < missingForCross(before, square),
  );
  if (nearer.length > 0) {
    const centre = bestOf(nearer, (square) => -missingForCross(after, square));
    const missing = missingForCross(after, centre);
    return `Works toward a cross at ${nameOf(centre)}, which then lacks ${missing} more`;
  }
  if (best !== undefined) return `Readies a line at ${nameOf(best)}`;
  const through = openRuns(after).filter((run) => run.includes(placed)).length;
  if (through === 0) return "Waits a move, out of the way of every line";
  return through === 1
    ? "Adds to a line that still fits"
    : `Lies on ${through} lines that still fit`;
}

/** What a bubble on this square does, in a few words. */
export function reasonFor(view: BubblesView, square: Square): string {
  const before = parseBoard(view.board);
  const { board, pop } = outcomeOn(before, square, view);
  if (!pop) return whatItBuilds(before, board, square);
  const risk = view.blockerFirst && !view.nextBlocker ? ", unless the blocker spoils it" : "";
  return `Pops ${LINES[pop.lines]} for ${pop.points} points${risk}`;
}

/** The same of a move that was not the best, with the harm that it does. */
function rebukeFor(view: BubblesView, square: Square): string {
  const before = parseBoard(view.board);
  const { multiplier, pop } = outcomeOn(before, square, view);
  const lacked = missingForCross(before, square);
  const reason =
    multiplier === 1 && lacked > 0 && lacked <= NEAR
      ? `${pop ? `${reasonFor(view, square)}, on` : "Fills"} the very square where a cross lacked only ${lacked} more`
      : reasonFor(view, square);
  return multiplier < view.multiplier ? `${reason}, and the multiplier falls to 1` : reason;
}

const crossesWithin = (most: number, words: string): Measure<Popped> => ({
  count: ({ board }) =>
    emptySquares(board).filter((square) => missingForCross(board, square) <= most).length,
  words: (count) => `It leaves ${plural(count, "square")} ${words}`,
});

const MEASURES: readonly Measure<Popped>[] = [
  {
    count: ({ board, multiplier }) =>
      Math.max(
        0,
        ...emptySquares(board).map((square) => {
          const { pop } = placeBubble(board, square, multiplier);
          return pop && pop.lines >= 2 ? pop.points : 0;
        }),
      ),
    words: (count) =>
      count > 0 ? `It leaves a cross worth ${count} points` : "It leaves no cross ready",
  },
  crossesWithin(0, "ready for a cross"),
  crossesWithin(1, "within 1 bubble of a cross"),
  crossesWithin(2, "within 2 bubbles of a cross"),
  crossesWithin(3, "within 3 bubbles of a cross"),
  {
    count: ({ board }) => emptySquares(board).filter((square) => popAt(board, square)).length,
    words: (count) => `It leaves ${plural(count, "square")} ready for a line`,
  },
  crossesWithin(4, "within 4 bubbles of a cross"),
  crossesWithin(5, "within 5 bubbles of a cross"),
];

export function compare(view: BubblesView, moves: Pair<string>): Pair<string> {
  const before = parseBoard(view.board);
  const [mine, best] = [squareNamed(moves.played) ?? 0, squareNamed(moves.better) ?? 0];
  const reasons = { played: rebukeFor(view, mine), better: reasonFor(view, best) };
  const [played, better] = [outcomeOn(before, mine, view), outcomeOn(before, best, view)];
  const scoresMore = (better.pop?.points ?? 0) > (played.pop?.points ?? 0);
  return scoresMore ? reasons : contrasted(reasons, { played, better }, MEASURES);
}
