// What a wall is worth beyond the stones that are known, in points at level 1.
// The weights are fixed, not learned. None rewards a well: the search leaves one when that pays.
import { MOST_RUN_POINTS } from "../../games/drystone/site.ts";
import type { Initial } from "../../games/drystone/types.ts";
import { gapsOf, type Outline } from "./outline.ts";

/** The game as the search imagines it. */
export interface Position {
  readonly outline: Outline;
  /** The stone that is kept back, in the barrow or in play. */
  readonly held: Initial;
  readonly run: number;
  readonly buckets: number;
}

/** A Lintel finishes three rows, and small stones fit anywhere. The Arch is the hardest to place. */
const HELD_WORTH: Readonly<Record<Initial, number>> = { L: 8, P: 4, C: 3, W: 0, S: -3, A: -6 };
const BUCKET_WORTH = 6;

const COSTS = {
  /** For each row between neighbouring columns, and once more for a step that only a Lintel fits. */
  step: 1.25,
  cliff: 1,
  noSlabPlace: 15,
  noArchPlace: 10,
  gap: 6,
  rowWithGaps: 14,
  /** Without a bucket for it, a row with gaps has to be dug out, a row at a time. */
  rowToDigOut: 55,
  cellToDigThrough: 8,
  /** Without this cost, the expert would go on building for points on top of a high mess. */
  highRowWhileDigging: 15,
  /** Times the square of the rows by which the wall is too high. */
  danger: 4,
} as const;

const CLIFF = 3;
const LOW_WALL = 6;
/** A wall with fewer free rows than this is too high. */
const SAFE_ROOM = 7;

/** The points that a run will miss before it is back at full length. */
function runShortfall(run: number): number {
  const short = Math.max(0, MOST_RUN_POINTS - run);
  return (short * (short - 1)) / 2;
}

/** A Slab needs two level columns. An Arch needs three, or a bump of one cell to stand over. */
function surfaceCost({ heights }: Outline): number {
  let cost = 0;
  let takesSlab = false;
  let takesArch = false;
  for (let x = 1; x < heights.length; x++) {
    const fall = (heights[x - 1] ?? 0) - (heights[x] ?? 0);
    cost += COSTS.step * Math.abs(fall) + (Math.abs(fall) >= CLIFF ? COSTS.cliff : 0);
    takesSlab ||= fall === 0;
    takesArch ||= x > 1 && heights[x - 2] === heights[x] && (fall === 0 || fall === 1);
  }
  return cost + (takesSlab ? 0 : COSTS.noSlabPlace) + (takesArch ? 0 : COSTS.noArchPlace);
}

function gapCost({ outline, buckets }: Position): number {
  const { cells, rows, cover } = gapsOf(outline);
  const cost = COSTS.gap * cells + COSTS.rowWithGaps * rows;
  if (rows <= buckets) return cost;
  return (
    cost +
    COSTS.rowToDigOut * (rows - buckets) +
    COSTS.cellToDigThrough * cover +
    COSTS.highRowWhileDigging * Math.max(0, outline.masks.length - LOW_WALL)
  );
}

/** Only the difference between two positions means anything. `rows` is the height of the posts. */
export function evaluate(position: Position, rows: number): number {
  const { outline, held, run, buckets } = position;
  const tooHigh = Math.max(0, outline.masks.length + SAFE_ROOM - rows);
  const assets = HELD_WORTH[held] + BUCKET_WORTH * buckets;
  const danger = COSTS.danger * tooHigh * tooHigh;
  return assets - runShortfall(run) - surfaceCost(outline) - gapCost(position) - danger;
}
