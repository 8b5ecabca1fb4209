import { itemAt } from "../../engine/item-at.ts";

/** A square, numbered in reading order: a1 is 0, b1 is 1, h8 is 63. */
export type Square = number;

export const SIDE = 8;
export const SHORTEST_LINE = 4;

export const SQUARES: readonly Square[] = Array.from(
  { length: SIDE * SIDE },
  (_, square) => square,
);

/** The squares' names, in reading order. */
export const NAMES: readonly string[] = SQUARES.map(
  (square) => `${"abcdefgh"[square % SIDE]}${Math.floor(square / SIDE) + 1}`,
);

const SQUARES_BY_NAME = new Map(NAMES.map((name, square) => [name, square]));

export function nameOf(square: Square): string {
  return itemAt(NAMES, square);
}

export function squareNamed(name: string): Square | undefined {
  return SQUARES_BY_NAME.get(name);
}

/** Across, down, and the two diagonals. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;

/** The squares from the one after `start` to the edge of the board. */
function ray(start: Square, dx: number, dy: number): Square[] {
  const x = (start % SIDE) + dx;
  const y = Math.floor(start / SIDE) + dy;
  if (x < 0 || x >= SIDE || y < 0 || y >= SIDE) return [];
  return [y * SIDE + x, ...ray(y * SIDE + x, dx, dy)];
}

/** One direction through a square: the squares behind it and ahead of it, nearest first. */
export interface Axis {
  readonly behind: readonly Square[];
  readonly ahead: readonly Square[];
}

export const AXES: readonly (readonly Axis[])[] = SQUARES.map((square) =>
  DIRECTIONS.map(([dx, dy]) => ({ behind: ray(square, -dx, -dy), ahead: ray(square, dx, dy) })),
);

/** All 130 runs of four squares: the places where a line can be made. */
export const RUNS: readonly (readonly Square[])[] = AXES.flatMap((axes, square) =>
  axes.map(({ ahead }) => [square, ...ahead].slice(0, SHORTEST_LINE)),
).filter((run) => run.length === SHORTEST_LINE);
