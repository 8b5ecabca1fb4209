// The search tries a thousand walls for each stone, so it keeps only their masks and heights.
// Its stones drop straight down. A property test holds all of this against the real rules.
import { type Facing, INITIALS, STONES } from "../../games/drystone/stones.ts";
import type { Initial } from "../../games/drystone/types.ts";
import type { Wall } from "../../games/drystone/wall.ts";

/** A wall without its marks. */
export interface Outline {
  /** The filled cells of each row, from the ground up to the highest; bit x is column x. */
  readonly masks: readonly number[];
  readonly heights: readonly number[];
}

/** The wall once a stone has been dropped on it and its complete rows have sunk. */
interface Drop extends Outline {
  readonly snug: boolean;
  readonly lines: number;
}

/** A facing, with the rows where each of its columns begins and ends. */
interface Profile {
  readonly facing: Facing;
  readonly bottoms: readonly number[];
  readonly tops: readonly number[];
  /** An Arch on its side has a gap of its own. */
  readonly isSolid: boolean;
}

function profileOf(facing: Facing): Profile {
  const columns = Array.from({ length: facing.width }, (_, x) =>
    facing.cells.filter((cell) => cell[0] === x).map((cell) => cell[1]),
  );
  return {
    facing,
    bottoms: columns.map((rows) => Math.min(...rows)),
    tops: columns.map((rows) => Math.max(...rows) + 1),
    isSolid: columns.every((rows) => Math.max(...rows) - Math.min(...rows) < rows.length),
  };
}

const PROFILES = new Map(
  INITIALS.map((initial) => [initial, STONES[initial].facings.map(profileOf)]),
);

function heightsOf(masks: readonly number[], columns: number): number[] {
  const heights: number[] = [];
  for (let x = 0; x < columns; x++) {
    let height = masks.length;
    while (height > 0 && !((masks[height - 1] ?? 0) & (1 << x))) height--;
    heights.push(height);
  }
  return heights;
}

export function outlineOf({ built, columns }: Wall): Outline {
  const masks: number[] = [];
  for (const { filled } of built) masks.push(filled);
  return { masks, heights: heightsOf(masks, columns) };
}

function landingRow(heights: readonly number[], { bottoms }: Profile, x: number): number {
  let y = 0;
  for (let dx = 0; dx < bottoms.length; dx++)
    y = Math.max(y, (heights[x + dx] ?? 0) - (bottoms[dx] ?? 0));
  return y;
}

function landsSnug(heights: readonly number[], { bottoms, isSolid }: Profile, x: number): boolean {
  const y = (heights[x] ?? 0) - (bottoms[0] ?? 0);
  for (let dx = 1; dx < bottoms.length; dx++)
    if (heights[x + dx] !== y + (bottoms[dx] ?? 0)) return false;
  return isSolid;
}

function dropped(outline: Outline, profile: Profile, x: number, snug: boolean): Drop {
  const { facing, tops } = profile;
  const y = landingRow(outline.heights, profile, x);
  const columns = outline.heights.length;
  const full = (1 << columns) - 1;
  const masks: number[] = [];
  const top = Math.max(outline.masks.length, y + facing.height);
  for (let row = 0; row < top; row++) {
    let mask = row < outline.masks.length ? (outline.masks[row] ?? 0) : 0;
    if (row >= y && row < y + facing.height) mask |= (facing.masks[row - y] ?? 0) << x;
    if (mask !== full) masks.push(mask);
  }
  const lines = top - masks.length;
  if (lines > 0) return { masks, heights: heightsOf(masks, columns), snug, lines };
  const heights = outline.heights.slice();
  for (let dx = 0; dx < tops.length; dx++) heights[x + dx] = y + (tops[dx] ?? 0);
  return { masks, heights, snug, lines };
}

/** Every drop of a stone that is snug, or else every one that is not. */
export function dropsOf(outline: Outline, stone: Initial, snug: boolean): Drop[] {
  const drops: Drop[] = [];
  for (const profile of PROFILES.get(stone) ?? []) {
    for (let x = 0; x + profile.facing.width <= outline.heights.length; x++) {
      if (landsSnug(outline.heights, profile, x) === snug)
        drops.push(dropped(outline, profile, x, snug));
    }
  }
  return drops;
}

function cellsIn(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

interface Gaps {
  readonly cells: number;
  /** The rows that have any. */
  readonly rows: number;
  /** The filled cells above the gaps of the highest such row: what must sink to open them. */
  readonly cover: number;
}

export function gapsOf({ masks }: Outline): Gaps {
  let cells = 0;
  let rows = 0;
  let cover = 0;
  let covered = 0;
  for (let y = masks.length - 1; y >= 0; y--) {
    const gaps = covered & ~(masks[y] ?? 0);
    covered |= masks[y] ?? 0;
    if (gaps === 0) continue;
    cells += cellsIn(gaps);
    if (rows++ > 0) continue;
    for (let above = y + 1; above < masks.length; above++)
      cover += cellsIn(gaps & (masks[above] ?? 0));
  }
  return { cells, rows, cover };
}
