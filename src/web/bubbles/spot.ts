import { SIDE, squareNamed } from "../../games/bubbles/squares.ts";

/** A square's column and row, from 0. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export function spotOf(name: string): Spot {
  const square = squareNamed(name) ?? 0;
  return { x: square % SIDE, y: Math.floor(square / SIDE) };
}

/** From centre to centre, in squares. */
export function distance(from: string, to: string): number {
  const [a, b] = [spotOf(from), spotOf(to)];
  return Math.hypot(b.x - a.x, b.y - a.y);
}
