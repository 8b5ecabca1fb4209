import { draws } from "../../engine/draws.ts";
import { IllegalMoveError } from "../../engine/errors.ts";
import {
  type Board,
  contentOf,
  emptySquareNamed,
  firstOpenRun,
  linesThrough,
  put,
} from "./board.ts";
import { nameOf, SQUARES, type Square } from "./squares.ts";
import type { BubblesEvent, BubblesMode, PopEvent } from "./types.ts";

/** One hash gives this many landings, so they are drawn together. */
const BATCH = 32;

/** Where the blockers of a stretch of turns land. It depends on the seed and the turn alone. */
export interface Landings {
  readonly seed: string;
  readonly batch: number;
  readonly squares: readonly Square[];
}

/** The landings around `turn`. `known` saves drawing them again. */
export function landingsAround(seed: string, turn: number, known?: Landings): Landings {
  const batch = Math.floor(turn / BATCH);
  if (known?.batch === batch) return known;
  const draw = draws(seed, `blockers ${batch}`);
  const squares: Square[] = [];
  while (squares.length < BATCH) squares.push(draw(SQUARES.length));
  return { seed, batch, squares };
}

export function landingOn(landings: Landings, turn: number): Square {
  return landings.squares[turn % BATCH] ?? 0;
}

export interface BubblesState {
  readonly mode: BubblesMode;
  readonly blockerFirst: boolean;
  readonly board: Board;
  readonly score: number;
  readonly multiplier: number;
  readonly turn: number;
  readonly lines: number;
  readonly crosses: number;
  readonly nextBlocker: Square;
  readonly landings: Landings;
  /** Blockers stay for good, so the search for an open run resumes where it last stopped. */
  readonly openRun: number;
  readonly events: readonly BubblesEvent[];
}

/** The game is over when every run of four squares holds a blocker. */
export function isOver(state: BubblesState): boolean {
  return state.openRun < 0;
}

/** Two or more lines at once raise the multiplier; anything less resets it. */
function nextMultiplier(multiplier: number, lines: number): number {
  return lines >= 2 ? multiplier + lines : 1;
}

/** What these lines score: their bubbles, each counted once, times the new multiplier. */
function popOf(lines: readonly (readonly Square[])[], oldMultiplier: number): PopEvent {
  // A single line, by far the usual case, runs in reading order already.
  const squares =
    lines.length === 1 ? (lines[0] ?? []) : [...new Set(lines.flat())].sort((a, b) => a - b);
  const multiplier = nextMultiplier(oldMultiplier, lines.length);
  return {
    type: "pop",
    lines: lines.length,
    squares: squares.map(nameOf),
    runs: lines.map((line) => line.map(nameOf)),
    multiplier,
    points: squares.length * multiplier,
  };
}

/** A board once the lines through a new bubble have popped. */
export interface Popped {
  readonly board: Board;
  readonly pop: PopEvent | null;
  readonly multiplier: number;
}

export function withoutLines(before: Board, lines: readonly (readonly Square[])[]): Board {
  let board = before;
  for (const line of lines) for (const popped of line) board = put(board, popped, "empty");
  return board;
}

export function popLines(before: Board, square: Square, multiplier: number): Popped {
  const lines = linesThrough(before, square);
  return {
    board: withoutLines(before, lines),
    pop: lines.length > 0 ? popOf(lines, multiplier) : null,
    multiplier: nextMultiplier(multiplier, lines.length),
  };
}

/** The same for a bubble that is not yet on the board. */
export function placeBubble(board: Board, square: Square, multiplier: number): Popped {
  return popLines(put(board, square, "bubble"), square, multiplier);
}

/** Each list is made at its full length, because growing one costs more than the rest of a move. */
function inOrder(
  place: BubblesEvent,
  pop: PopEvent | null,
  landing: BubblesEvent,
  blockerFirst: boolean,
): BubblesEvent[] {
  if (!pop) return [place, landing];
  return blockerFirst ? [place, landing, pop] : [place, pop, landing];
}

export function play(state: BubblesState, move: string): BubblesState {
  if (isOver(state)) throw new IllegalMoveError("The game is over: no line can be made any more.");
  const square = emptySquareNamed(state.board, move);
  const { blockerFirst, nextBlocker } = state;
  const placed = put(state.board, square, "bubble");
  const popped = popLines(
    blockerFirst ? put(placed, nextBlocker, "blocker") : placed,
    square,
    state.multiplier,
  );
  const lines = popped.pop?.lines ?? 0;
  const board = blockerFirst ? popped.board : put(popped.board, nextBlocker, "blocker");

  const hit = contentOf(blockerFirst ? placed : popped.board, nextBlocker);
  const landing = { type: "blocker", square: nameOf(nextBlocker), hit } as const;
  const events = inOrder({ type: "place", square: move }, popped.pop, landing, blockerFirst);
  const openRun = firstOpenRun(board, state.openRun);
  if (openRun < 0) events.push({ type: "over", reason: "no-lines" });

  const turn = state.turn + 1;
  const landings = landingsAround(state.landings.seed, turn, state.landings);
  // Spelled out, because `{ ...state }` here makes simulated games several times slower.
  return {
    mode: state.mode,
    blockerFirst,
    board,
    score: state.score + (popped.pop?.points ?? 0),
    multiplier: popped.multiplier,
    turn,
    lines: state.lines + lines,
    crosses: state.crosses + (lines >= 2 ? 1 : 0),
    nextBlocker: landingOn(landings, turn),
    landings,
    openRun,
    events,
  };
}
