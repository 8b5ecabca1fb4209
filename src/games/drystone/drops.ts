// The straight drop, for the games with no clock. Every stone there is snug, so a wall has no
// gaps, and the heights of its columns tell all that a drop needs.
import { IllegalMoveError, quote } from "../../engine/errors.ts";
import { itemAt } from "../../engine/item-at.ts";
import { cellsAt, type Facing, INITIALS, STONES } from "./stones.ts";
import type { Cell, Initial } from "./types.ts";

export type Heights = readonly number[];

/** A stone at rest: `x` is its left edge and `y` its lowest row, both from 0. */
export interface Drop {
  readonly facing: Facing;
  readonly x: number;
  readonly y: number;
}

/** A facing by its columns: the row where each begins, and the row above its end. */
export interface Profile {
  readonly facing: Facing;
  readonly bottoms: readonly number[];
  readonly tops: readonly number[];
}

function profileOf(facing: Facing): Profile {
  const columns = Array.from({ length: facing.width }, (_, x) =>
    facing.cells.filter((cell) => cell[0] === x).map(([, y]) => y),
  );
  return {
    facing,
    bottoms: columns.map((rows) => Math.min(...rows)),
    tops: columns.map((rows) => Math.max(...rows) + 1),
  };
}

/** An Arch on its side roofs a gap of its own. */
function isSolid({ facing, bottoms, tops }: Profile): boolean {
  return tops.reduce((sum, top, x) => sum + top - itemAt(bottoms, x), 0) === facing.cells.length;
}

/** The ways in which each stone can lie snug. */
export const PROFILES = Object.fromEntries(
  INITIALS.map((initial) => [initial, STONES[initial].facings.map(profileOf).filter(isSolid)]),
) as Readonly<Record<Initial, Profile[]>>;

/** The row at which a stone lies snug with its left edge at `x`, or -1 if it does not. */
export function snugRow(heights: Heights, { bottoms }: Profile, x: number): number {
  const y = (heights[x] ?? 0) - (bottoms[0] ?? 0);
  for (let at = 1; at < bottoms.length; at++) {
    if (heights[x + at] !== y + (bottoms[at] ?? 0)) return -1;
  }
  return y;
}

/** Every snug place for a stone, by column and then by turns. */
export function snugDrops(heights: Heights, initial: Initial): Drop[] {
  return heights.flatMap((_, x) =>
    PROFILES[initial]
      .map((profile) => ({ facing: profile.facing, x, y: snugRow(heights, profile, x) }))
      .filter(({ y }) => y >= 0),
  );
}

export function dropAt(heights: Heights, facing: Facing, x: number): Drop {
  const y = Math.max(...facing.cells.map(([dx, dy]) => itemAt(heights, x + dx) - dy));
  return { facing, x, y };
}

export const cellsOf = ({ facing, x, y }: Drop): Cell[] => cellsAt(facing, x, y);

export function heightsAfter(heights: Heights, drop: Drop): number[] {
  const after = heights.slice();
  for (const [x, y] of cellsOf(drop)) after[x] = Math.max(itemAt(after, x), y + 1);
  return after;
}

/** The empty cells that a stone would roof. It is snug if there are none. */
function gapsUnder(heights: Heights, drop: Drop): Cell[] {
  const own = new Set(cellsOf(drop).map(String));
  return heightsAfter(heights, drop).flatMap((top, x) => {
    const from = itemAt(heights, x);
    const column = Array.from({ length: top - from }, (_, up): Cell => [x, from + up]);
    return column.filter((cell) => !own.has(String(cell)));
  });
}

/** The part of a rule that a drop breaks. */
export interface Fault {
  /** A word or two, to stand on the stone's landing. */
  readonly word: string;
  readonly sentence: string;
  /** The empty cells that it is about. */
  readonly gaps?: readonly Cell[];
  /** The cells of stone that it is about. */
  readonly cells?: readonly Cell[];
}

export function gapFault(heights: Heights, drop: Drop): Fault | undefined {
  const gaps = gapsUnder(heights, drop);
  if (!gaps[0]) return undefined;
  const { name } = STONES[drop.facing.initial];
  const sentence = `The ${name} would not be snug: it leaves a gap in column ${gaps[0][0] + 1}.`;
  return { word: "Gap", sentence, gaps };
}

/** `3:1` has its left edge in column 3, and is turned clockwise once. */
export const moveOf = ({ facing, x }: Omit<Drop, "y">): string => `${x + 1}:${facing.turns}`;

/** Where a move drops a stone. @throws IllegalMoveError if it is no move, or misses the wall. */
export function dropOf(heights: Heights, initial: Initial, move: string): Drop {
  const [, column, turns] = (typeof move === "string" && /^([1-9]\d?):([0-3])$/.exec(move)) || [];
  if (!column) {
    throw new IllegalMoveError(
      `A move is a column from 1 and 0 to 3 turns, such as 3:1, not ${quote(move)}.`,
    );
  }
  const { name, facings } = STONES[initial];
  const facing = itemAt(facings, Number(turns) % facings.length);
  const last = heights.length - facing.width + 1;
  if (Number(column) > last) {
    throw new IllegalMoveError(
      `The ${name} would stick out past the post: turned so, its last column is ${last}.`,
    );
  }
  return dropAt(heights, facing, Number(column) - 1);
}
