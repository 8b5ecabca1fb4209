// Both searches lay and lift stones on one list of heights, so that a step allocates nothing.
import { moveOf, PROFILES, snugRow } from "../drystone/drops.ts";
import { firstFacing } from "../drystone/stones.ts";
import type { Initial } from "../drystone/types.ts";
import { initialsOf } from "./rules.ts";
import type { Position } from "./types.ts";

/** Sets the heights under a stone to its tops, which lays it, or to its bottoms, which lifts it. */
export function reshape(heights: number[], edge: readonly number[], x: number, y: number): void {
  for (let at = 0; at < edge.length; at++) heights[x + at] = y + (edge[at] ?? 0);
}

/** Whether the stones from `from` up to `to` can all be laid. */
function canLay(
  heights: number[],
  line: number,
  stones: readonly Initial[],
  from: number,
  to: number,
): boolean {
  const stone = stones[from];
  if (from >= to || !stone) return true;
  for (const profile of PROFILES[stone]) {
    const { width, height } = profile.facing;
    for (let x = 0; x + width <= heights.length; x++) {
      const y = snugRow(heights, profile, x);
      if (y < 0 || y + height > line) continue;
      reshape(heights, profile.tops, x, y);
      const goesOn = canLay(heights, line, stones, from + 1, to);
      reshape(heights, profile.bottoms, x, y);
      if (goesOn) return true;
    }
  }
  return false;
}

/**
 * For a position that can be solved: the number of places for its first stone, or 0 if more than
 * one of them lets `ahead` more stones be laid (or all the rest).
 */
export type Judge = (
  heights: number[],
  line: number,
  stones: readonly Initial[],
  ahead: number,
) => number;

export const fairPlaces: Judge = (heights, line, stones, ahead) => {
  let places = 0;
  let lasting = 0;
  for (const profile of stones[0] ? PROFILES[stones[0]] : []) {
    const { width, height } = profile.facing;
    for (let x = 0; x + width <= heights.length; x++) {
      const y = snugRow(heights, profile, x);
      if (y < 0 || y + height > line) continue;
      places++;
      reshape(heights, profile.tops, x, y);
      if (canLay(heights, line, stones, 1, 1 + ahead)) lasting++;
      reshape(heights, profile.bottoms, x, y);
      if (lasting > 1) return 0;
    }
  }
  return places;
};

/** The numbers of cells that some of these stones add up to. */
function totalsOf(stones: readonly Initial[]): Set<number> {
  const totals = new Set([0]);
  for (const stone of stones) {
    for (const total of [...totals]) totals.add(total + firstFacing(stone).cells.length);
  }
  return totals;
}

/** No stone crosses a full column, so each hollow between two must take whole stones. */
function hollowsAddUp(heights: readonly number[], line: number, totals: Set<number>): boolean {
  let missing = 0;
  for (const height of heights) {
    if (height < line) missing += line - height;
    else if (totals.has(missing)) missing = 0;
    else return false;
  }
  return true;
}

/** The ways to lay all the stones, each a list of moves. */
export function solve({ line, ...position }: Position, limit: number): string[][] {
  const heights = position.heights.slice();
  const stones = initialsOf(position.stones);
  const totals = stones.map((_, index) => totalsOf(stones.slice(index)));
  const found: string[][] = [];
  const path: Parameters<typeof moveOf>[0][] = [];
  // Many orders lead to one outline, and an outline also tells how many stones are laid.
  const deadEnds = new Set<number>();

  function search(index: number): void {
    const stone = stones[index];
    const sizes = totals[index];
    if (!stone || !sizes) return void found.push(path.map(moveOf));
    if (!hollowsAddUp(heights, line, sizes)) return;
    const outline = heights.reduce((number, height) => number * (line + 1) + height, 0);
    if (deadEnds.has(outline)) return;
    const before = found.length;
    for (const profile of PROFILES[stone]) {
      const { facing } = profile;
      for (let x = 0; x + facing.width <= heights.length && found.length < limit; x++) {
        const y = snugRow(heights, profile, x);
        if (y < 0 || y + facing.height > line) continue;
        reshape(heights, profile.tops, x, y);
        path.push({ facing, x });
        search(index + 1);
        path.pop();
        reshape(heights, profile.bottoms, x, y);
      }
    }
    if (found.length === before) deadEnds.add(outline);
  }

  if (limit > 0) search(0);
  return found;
}
