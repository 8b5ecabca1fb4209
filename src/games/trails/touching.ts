// The rule that makes a trail: each bubble touches the square that was played before it.
import { IllegalMoveError } from "../../engine/errors.ts";
import { itemAt } from "../../engine/item-at.ts";
import { type Board, contentOf, emptySquareNamed } from "../bubbles/board.ts";
import { nameOf, SIDE, SQUARES, type Square } from "../bubbles/squares.ts";

/** How many steps apart two squares are, when a step may also go by a corner. */
export function stepsBetween(a: Square, b: Square): number {
  const rows = Math.floor(a / SIDE) - Math.floor(b / SIDE);
  return Math.max(Math.abs((a % SIDE) - (b % SIDE)), Math.abs(rows));
}

const TOUCHING = SQUARES.map((a) => SQUARES.filter((b) => stepsBetween(a, b) === 1));

/** The squares within reach of `last`, in reading order. Before the first move, that is all. */
export function touching(last: Square | undefined): readonly Square[] {
  return last === undefined ? SQUARES : itemAt(TOUCHING, last);
}

/** Those of them that are empty. */
export function nextSquares(board: Board, last: Square | undefined): Square[] {
  return touching(last).filter((square) => contentOf(board, square) === "empty");
}

/** @throws IllegalMoveError if the move names none of `nextSquares`. */
export function nextSquareNamed(board: Board, last: Square | undefined, move: string): Square {
  const square = emptySquareNamed(board, move);
  if (last === undefined || touching(last).includes(square)) return square;
  throw new IllegalMoveError(
    square === last
      ? `${move} was just played. Choose a square that touches it.`
      : `${move} does not touch ${nameOf(last)}, the square just played.`,
  );
}
