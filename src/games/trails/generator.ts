// Makes puzzles by playing backwards from an empty board. A seed must give the same puzzle for
// ever, so any change to what is drawn here, or in what order, needs a new version of the rules.
import { type Draw, draws, pick, shuffled } from "../../engine/draws.ts";
import {
  type Board,
  bubbleCount,
  contentOf,
  emptySquares,
  firstLine,
  parseBoard,
  put,
  writeBoard,
} from "../bubbles/board.ts";
import { RUNS, SQUARES, type Square } from "../bubbles/squares.ts";
import { dealerOf, type Grade } from "../puzzle.ts";
import { boardAfter } from "./rules.ts";
import { solve } from "./solver.ts";
import { touching } from "./touching.ts";
import type { TrailsPosition } from "./types.ts";

const BUBBLES: Readonly<Record<Grade, number>> = { easy: 3, medium: 4, hard: 5 };
const BLOCKERS = 8;
/** With more than this on the board, a puzzle is clutter. */
const MOST_BUBBLES = 12;

const RUNS_THROUGH = SQUARES.map((square) => RUNS.filter((run) => run.includes(square)));

/** A board, and a trail that was made to clear it. */
interface Candidate {
  readonly board: Board;
  readonly trail: readonly Square[];
}

/** The board before a move that popped a line, or now and then two. Undefined if none fits. */
function unpop(after: Board, square: Square, draw: Draw): Board | undefined {
  const free = (RUNS_THROUGH[square] ?? []).filter((run) =>
    run.every((each) => contentOf(after, each) === "empty"),
  );
  if (free.length === 0) return undefined;
  const popped = [...pick(free, draw), ...(draw(3) === 0 ? pick(free, draw) : [])];
  const full = popped.reduce((board, each) => put(board, each, "bubble"), after);
  const before = put(full, square, "empty");
  // A bubble that was meant to stay may lengthen a line, and pop with it.
  const isExact = bubbleCount(boardAfter(before, square)) === bubbleCount(after);
  return isExact && !firstLine(before) ? before : undefined;
}

/** A puzzle with at least one solution, or undefined if this try came to nothing. */
export function candidate(bubbles: number, blockers: number, draw: Draw): Candidate | undefined {
  let board = parseBoard([]);
  const trail: Square[] = [];
  const used = new Set<Square>();
  while (trail.length < bubbles) {
    const near = touching(trail[0]);
    // To take a bubble away is to undo a move that popped nothing.
    const held = near.filter((square) => contentOf(board, square) === "bubble");
    const square = pick(held.length > 0 && draw(2) === 0 ? held : near, draw);
    const before = held.includes(square) ? put(board, square, "empty") : unpop(board, square, draw);
    if (!before) return undefined;
    board = before;
    trail.unshift(square);
    for (const each of SQUARES) if (contentOf(board, each) === "bubble") used.add(each);
    used.add(square);
  }
  if (bubbleCount(board) === 0 || bubbleCount(board) > MOST_BUBBLES) return undefined;
  const spare = SQUARES.filter((square) => !used.has(square));
  for (const square of shuffled(spare, draw).slice(0, blockers)) {
    board = put(board, square, "blocker");
  }
  return { board, trail };
}

function pops(board: Board, square: Square): boolean {
  return contentOf(boardAfter(board, square), square) === "empty";
}

/** Whether the first move could pop a line, and must not. */
function isTempting({ board, trail: [first = 0] }: Candidate): boolean {
  return !pops(board, first) && emptySquares(board).some((square) => pops(board, square));
}

/** `solver` is handed in only to measure one against another. */
export function generate(seed: string, grade: Grade, solver = solve): TrailsPosition {
  const draw = draws(seed, `trails ${grade}`);
  const bubbles = BUBBLES[grade];
  const mustTempt = grade !== "easy" && draw(2) === 0;
  for (;;) {
    const made = candidate(bubbles, BLOCKERS, draw);
    if (!made || (mustTempt && !isTempting(made))) continue;
    // The only solution is then the trail that it was made from, which uses every bubble.
    const found = solver(made.board, bubbles, 2);
    if (found.length === 1 && found[0]?.length === bubbles) {
      return { board: writeBoard(made.board), bubbles };
    }
  }
}

export const dealer = dealerOf<TrailsPosition>(generate);
