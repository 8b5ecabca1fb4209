// The geometry of the squares board, for the games that fill it and the front ends that draw it.
import { NAMES, SIDE, squareNamed } from "../games/bubbles/squares.ts";

export { NAMES, SIDE };

export type Piece = "empty" | "bubble" | "blocker";

/** A square's column and row, from 0 at the top left. */
export function pointOf(square: string): { readonly x: number; readonly y: number } {
  const index = squareNamed(square) ?? 0;
  return { x: index % SIDE, y: Math.floor(index / SIDE) };
}

/** From centre to centre, in squares. */
export function distance(from: string, to: string): number {
  const [a, b] = [pointOf(from), pointOf(to)];
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function pieceOn(rows: readonly string[], square: string): Piece {
  const { x, y } = pointOf(square);
  const mark = rows[y]?.[x];
  if (mark === "o") return "bubble";
  return mark === "#" ? "blocker" : "empty";
}

/** In reading order. */
export function emptySquares(rows: readonly string[]): string[] {
  return NAMES.filter((square) => pieceOn(rows, square) === "empty");
}
