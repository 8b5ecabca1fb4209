// Where a stone may lie. Only the top of the wall matters, so a search needs no more than this.
import { type Drop, type Heights, PROFILES, type Profile, snugRow } from "../drystone/drops.ts";
import type { Initial } from "../drystone/types.ts";

export const ROWS = 15;
export const COLUMNS = 9;

export interface Skyline {
  readonly heights: Heights;
  /** The number of the stone on top of each column, or 0 for bare ground. */
  readonly tops: readonly number[];
}

export interface Place extends Drop {
  readonly profile: Profile;
}

/** The rows that are complete once a stone lies snug at `x` and `y`. */
function rowsCompleted(heights: Heights, { tops }: Profile, x: number, y: number): number {
  let lowest = ROWS;
  for (let column = 0; column < COLUMNS; column++) {
    const isUnder = column >= x && column < x + tops.length;
    lowest = Math.min(lowest, isUnder ? y + (tops[column - x] ?? 0) : (heights[column] ?? 0));
  }
  return lowest;
}

/** Whether these columns are topped by more than one stone. */
export function hasJoint({ tops }: Skyline, x: number, width: number): boolean {
  for (let at = 1; at < width; at++) if (tops[x + at] !== tops[x]) return true;
  return false;
}

/** The row at which a stone may be laid with its left edge at `x`, or -1. It allocates nothing. */
export function placeRow(skyline: Skyline, profile: Profile, x: number): number {
  const { width, height } = profile.facing;
  if (x + width > COLUMNS) return -1;
  const y = snugRow(skyline.heights, profile, x);
  if (y < 0 || (y > 0 && !hasJoint(skyline, x, width))) return -1;
  const above = y + height - ROWS;
  return above <= 0 || above <= rowsCompleted(skyline.heights, profile, x, y) ? y : -1;
}

/** Every place for a stone, by column and then by turns. */
export function places(skyline: Skyline, stone: Initial): Place[] {
  const found: Place[] = [];
  for (let x = 0; x < COLUMNS; x++) {
    for (const profile of PROFILES[stone]) {
      const y = placeRow(skyline, profile, x);
      if (y >= 0) found.push({ facing: profile.facing, profile, x, y });
    }
  }
  return found;
}

/** Writes the skyline after a stone into `after`, which a search can reuse. Gives the rows sunk. */
export function layInto(
  after: { readonly heights: number[]; readonly tops: number[] },
  { heights, tops }: Skyline,
  profile: Profile,
  x: number,
  y: number,
  number: number,
): number {
  const sunk = rowsCompleted(heights, profile, x, y);
  for (let column = 0; column < COLUMNS; column++) {
    const isUnder = column >= x && column < x + profile.tops.length;
    const height = (isUnder ? y + (profile.tops[column - x] ?? 0) : (heights[column] ?? 0)) - sunk;
    after.heights[column] = height;
    after.tops[column] = height === 0 ? 0 : isUnder ? number : (tops[column] ?? 0);
  }
  return sunk;
}
