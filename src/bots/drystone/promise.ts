// What a wall promises beyond the stones that are known, in points at level 1.
import { MOST_RUN_POINTS } from "../../games/drystone/site.ts";
import type { Initial } from "../../games/drystone/types.ts";
import { gapsOf, type Outline } from "./outline.ts";

/** The points for each feature of a wall's surface. */
export interface Weights extends Readonly<Record<`held${Initial}`, number>> {
  /** Between neighbouring columns. A cliff is a step of three or more. */
  readonly stepOfOne: number;
  readonly stepOfTwo: number;
  readonly cliff: number;
  readonly cliffDepth: number;
  /** A column two or more below both of its neighbours. */
  readonly pit: number;
  /** The columns that the next three rows still lack, and the stretches that they form. */
  readonly lowColumns: number;
  readonly lowStretches: number;
  readonly height: number;
  /** No two level columns, which a Slab needs. */
  readonly noPair: number;
  readonly noArchPlace: number;
  readonly archPlaces: number;
  /** Three rows lack only one column, or two side by side. */
  readonly ready: number;
  readonly readyWithLintel: number;
}

/** The game as the search imagines it. */
export interface Position {
  readonly outline: Outline;
  /** The stone that is kept back, in the barrow or in play. */
  readonly held: Initial;
  readonly run: number;
  readonly buckets: number;
}

// These are set by hand, since the good games that tune the weights hardly ever have a gap.
const GAP_CELL = 6;
const GAP_ROW = 14;
const GAP_ROW_WITHOUT_MORTAR = 55;
const COVER_WITHOUT_MORTAR = 8;
/** A wall is in danger with fewer free rows than this. */
const SAFE_ROOM = 7;
const DANGER = 4;

const BEST_CLEAR = 3;
const POST = 99;
const MOST_ARCH_PLACES = 3;

/** The points that a run will miss before it is back at full length. */
function runShortfall(run: number): number {
  const short = Math.max(0, MOST_RUN_POINTS - run);
  return (short * (short - 1)) / 2;
}

/** How well the surface takes whatever stone comes. */
function surfaceWorth(heights: readonly number[], weights: Weights): number {
  let worth = 0;
  let pairs = 0;
  let archPlaces = 0;
  let left = POST;
  for (let x = 0; x < heights.length; x++) {
    const here = heights[x] ?? 0;
    const right = x + 1 < heights.length ? (heights[x + 1] ?? 0) : POST;
    const step = x > 0 ? Math.abs(here - left) : -1;
    if (step === 0) pairs++;
    else if (step === 1) worth += weights.stepOfOne;
    else if (step === 2) worth += weights.stepOfTwo;
    else if (step > 2) worth += weights.cliff + weights.cliffDepth * (step - 3);
    if (left === right && (here === left || here === left + 1)) archPlaces++;
    if (Math.min(left, right) - here >= 2) worth += weights.pit;
    left = here;
  }
  if (pairs === 0) worth += weights.noPair;
  if (archPlaces === 0) worth += weights.noArchPlace;
  return worth + weights.archPlaces * Math.min(archPlaces, MOST_ARCH_PLACES);
}

/** How near the three rows from `floor` up are to sinking together. */
function wellWorth({ outline, held }: Position, floor: number, weights: Weights): number {
  let columns = 0;
  let stretches = 0;
  let wasLow = false;
  for (const height of outline.heights) {
    const isLow = height < floor + BEST_CLEAR;
    if (isLow) columns++;
    if (isLow && !wasLow) stretches++;
    wasLow = isLow;
  }
  let worth = weights.lowColumns * columns + weights.lowStretches * stretches;
  if (stretches === 1 && columns <= 2) worth += weights.ready;
  if (columns === 1 && held === "L") worth += weights.readyWithLintel;
  return worth;
}

const HELD = { P: "heldP", L: "heldL", C: "heldC", W: "heldW", A: "heldA", S: "heldS" } as const;

/** Only the difference between two positions means anything. `rows` is the height of the posts. */
export function promiseOf(position: Position, rows: number, weights: Weights): number {
  const { outline, held, run, buckets } = position;
  const gaps = gapsOf(outline);
  const unmendable = Math.max(0, gaps.rows - buckets);
  const top = outline.masks.length;
  const danger = Math.max(0, SAFE_ROOM - (rows - top));
  return (
    surfaceWorth(outline.heights, weights) +
    wellWorth(position, gaps.floor, weights) +
    weights[HELD[held]] +
    weights.height * top -
    runShortfall(run) -
    DANGER * danger * danger -
    GAP_CELL * gaps.cells -
    GAP_ROW * gaps.rows -
    GAP_ROW_WITHOUT_MORTAR * unmendable -
    (unmendable > 0 ? COVER_WITHOUT_MORTAR * gaps.cover : 0)
  );
}
