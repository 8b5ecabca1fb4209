import { IllegalMoveError } from "../../engine/errors.ts";
import { quote } from "../../engine/quote.ts";
import { type Landings, landingOn, landingsAround } from "./blockers.ts";
import { type Board, contentOf, firstOpenRun, linesThrough, put } from "./board.ts";
import { nameOf, type Square, squareNamed } from "./squares.ts";
import type { BubblesEvent, BubblesMode, PopEvent } from "./types.ts";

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
export function popOf(lines: readonly (readonly Square[])[], oldMultiplier: number): PopEvent {
  const squares = [...new Set(lines.flat())].sort((a, b) => a - b);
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

function landBlocker(board: Board, square: Square, events: BubblesEvent[]): Board {
  events.push({ type: "blocker", square: nameOf(square), hit: contentOf(board, square) });
  return put(board, square, "blocker");
}

function emptySquareNamed(state: BubblesState, move: string): Square {
  if (isOver(state)) throw new IllegalMoveError("The game is over: no line can be made any more.");
  const square = squareNamed(move);
  if (square === undefined) {
    throw new IllegalMoveError(`${quote(move)} is not a square. Name one from a1 to h8.`);
  }
  const content = contentOf(state.board, square);
  if (content !== "empty") throw new IllegalMoveError(`${move} already holds a ${content}.`);
  return square;
}

export function play(state: BubblesState, move: string): BubblesState {
  const square = emptySquareNamed(state, move);
  const events: BubblesEvent[] = [{ type: "place", square: move }];
  let board = put(state.board, square, "bubble");
  if (state.blockerFirst) board = landBlocker(board, state.nextBlocker, events);

  const lines = linesThrough(board, square);
  const pop = lines.length > 0 ? popOf(lines, state.multiplier) : null;
  if (pop) events.push(pop);
  for (const line of lines) for (const popped of line) board = put(board, popped, "empty");

  if (!state.blockerFirst) board = landBlocker(board, state.nextBlocker, events);
  const openRun = firstOpenRun(board, state.openRun);
  if (openRun < 0) events.push({ type: "over", reason: "no-lines" });

  const turn = state.turn + 1;
  const landings = landingsAround(state.landings.seed, turn, state.landings);
  // Spelled out, because `{ ...state }` here makes simulated games several times slower.
  return {
    mode: state.mode,
    blockerFirst: state.blockerFirst,
    board,
    score: state.score + (pop?.points ?? 0),
    multiplier: nextMultiplier(state.multiplier, lines.length),
    turn,
    lines: state.lines + lines.length,
    crosses: state.crosses + (lines.length >= 2 ? 1 : 0),
    nextBlocker: landingOn(landings, turn),
    landings,
    openRun,
    events,
  };
}
