import { IllegalMoveError } from "../../engine/errors.ts";
import { type Board, emptySquareNamed, emptySquares } from "../bubbles/board.ts";
import { type Popped, placeBubble } from "../bubbles/rules.ts";
import type { Square } from "../bubbles/squares.ts";
import { nextSquareNamed, nextSquares } from "../trails/touching.ts";
import { GOAL } from "./options.ts";
import type { Scores, Seat, TagEvent } from "./types.ts";

export interface TagState {
  readonly board: Board;
  readonly trail: readonly Square[];
  readonly scores: Scores;
  readonly toMove: Seat;
  readonly events: readonly TagEvent[];
}

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export function winnerOf({ scores }: TagState): Seat | null {
  if (scores[0] >= GOAL) return 0;
  return scores[1] >= GOAL ? 1 : null;
}

/** There is always one: a run without a blocker cannot be full, for it would have popped. */
export function allowedSquares(board: Board, last: Square | undefined): Square[] {
  const next = nextSquares(board, last);
  return next.length > 0 ? next : emptySquares(board);
}

/** Lines score as in Bubbles, but no multiplier is carried from one move to the next. */
export function placeOn(board: Board, square: Square): Popped {
  return placeBubble(board, square, 1);
}

export function play(state: TagState, move: string): TagState {
  if (winnerOf(state) !== null) {
    throw new IllegalMoveError(`The game is over: a player has reached ${GOAL} points.`);
  }
  const { toMove: seat, scores } = state;
  const last = state.trail.at(-1);
  const square =
    nextSquares(state.board, last).length > 0
      ? nextSquareNamed(state.board, last, move)
      : emptySquareNamed(state.board, move);
  const { board, pop } = placeOn(state.board, square);
  const score = scores[seat] + (pop?.points ?? 0);
  const events: TagEvent[] = [{ type: "place", square: move, seat }];
  if (pop) events.push({ ...pop, seat });
  if (score >= GOAL) events.push({ type: "over", reason: "goal" });
  return {
    board,
    trail: [...state.trail, square],
    scores: seat === 0 ? [score, scores[1]] : [scores[0], score],
    toMove: otherSeat(seat),
    events,
  };
}
