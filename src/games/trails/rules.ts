import { IllegalMoveError } from "../../engine/errors.ts";
import { type Board, bubbleCount, linesThrough, put } from "../bubbles/board.ts";
import { placeBubble, withoutLines } from "../bubbles/rules.ts";
import type { Square } from "../bubbles/squares.ts";
import type { Grade } from "../puzzle.ts";
import { nextSquareNamed, nextSquares } from "./touching.ts";
import type { TrailsEnding, TrailsEvent } from "./types.ts";

export interface TrailsState {
  readonly mode: Grade;
  readonly step: number | undefined;
  readonly board: Board;
  readonly left: number;
  readonly trail: readonly Square[];
  readonly events: readonly TrailsEvent[];
}

const ENDINGS: Readonly<Record<TrailsEnding, string>> = {
  goal: "every bubble has popped",
  "out-of-bubbles": "no bubble is left to place",
  "dead-end": "no touching square is empty",
};

export function endingOf({ board, left, trail }: TrailsState): TrailsEnding | undefined {
  if (bubbleCount(board) === 0) return "goal";
  if (left === 0) return "out-of-bubbles";
  return nextSquares(board, trail.at(-1)).length === 0 ? "dead-end" : undefined;
}

/** The board after a move, for a search that has no use for its events. */
export function boardAfter(board: Board, square: Square): Board {
  const placed = put(board, square, "bubble");
  return withoutLines(placed, linesThrough(placed, square));
}

export function play(state: TrailsState, move: string): TrailsState {
  const ending = endingOf(state);
  if (ending) throw new IllegalMoveError(`The game is over: ${ENDINGS[ending]}.`);
  const square = nextSquareNamed(state.board, state.trail.at(-1), move);
  const { board, pop } = placeBubble(state.board, square, 1);
  const events: TrailsEvent[] = [{ type: "place", square: move }];
  if (pop) events.push({ type: "pop", lines: pop.lines, squares: pop.squares, runs: pop.runs });
  const after = { ...state, board, left: state.left - 1, trail: [...state.trail, square], events };
  const reason = endingOf(after);
  if (reason) events.push({ type: "over", reason });
  return after;
}
