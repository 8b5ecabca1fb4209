// The building site: all of a game that changes only when a stone is set, swapped or mortared.
import { MODES, TOP_LEVEL } from "./modes.ts";
import { cellsAt, type Facing } from "./stones.ts";
import { type Supply, withoutNextStone } from "./supply.ts";
import type { Cell, DrystoneEvent, DrystoneMode, Ending, Initial } from "./types.ts";
import {
  completeRows,
  hasRuin,
  highestGaps,
  isSnug,
  overflows,
  type Wall,
  withMortar,
  withoutRows,
  withStone,
} from "./wall.ts";

export const RUN_FOR_A_BUCKET = 10;
export const MOST_BUCKETS = 3;
export const MOST_RUN_POINTS = 10;
const ROW_POINTS = [0, 20, 60, 150];

export interface Site {
  readonly mode: DrystoneMode;
  readonly startLevel: number;
  readonly wall: Wall;
  readonly supply: Supply;
  readonly barrow: Initial | null;
  readonly canSwap: boolean;
  readonly score: number;
  readonly lines: number;
  readonly run: number;
  readonly buckets: number;
  readonly stones: number;
  readonly snugStones: number;
  readonly longestRun: number;
  readonly ending: Ending | null;
}

export function levelAt({ mode, startLevel, lines }: Site): number {
  const { linesALevel } = MODES[mode];
  return linesALevel
    ? Math.min(TOP_LEVEL, startLevel + Math.floor(lines / linesALevel))
    : startLevel;
}

/** The run, up to 10, plus the points for the rows, all times the level. */
export function pointsFor(run: number, rows: number, level: number): number {
  return (Math.min(run, MOST_RUN_POINTS) + (ROW_POINTS[rows] ?? 0)) * level;
}

/** How many stones of a run count toward its next bucket. */
export function towardBucket(run: number): number {
  return run % RUN_FOR_A_BUCKET;
}

function bucketsAfter(buckets: number, run: number): number {
  const earnsOne = run > 0 && towardBucket(run) === 0;
  return earnsOne ? Math.min(MOST_BUCKETS, buckets + 1) : buckets;
}

/** A stone that reaches the goal but overflows loses the game. */
function endingOf(mode: DrystoneMode, wall: Wall, lines: number): Ending | null {
  if (overflows(wall)) return "overflow";
  const { goalLines = Number.POSITIVE_INFINITY, clearsRuin } = MODES[mode];
  return lines >= goalLines || (clearsRuin && !hasRuin(wall)) ? "goal" : null;
}

function tellAftermath(before: Site, after: Site, rows: number[], events: DrystoneEvent[]): void {
  if (rows.length > 0) events.push({ type: "clear", rows });
  if (levelAt(after) > levelAt(before)) events.push({ type: "level", level: levelAt(after) });
  if (after.ending) events.push({ type: "over", reason: after.ending });
}

/** The site once a stone is set here and the next one is taken. What happened is added to `events`. */
export function setStone(
  site: Site,
  facing: Facing,
  x: number,
  y: number,
  events: DrystoneEvent[],
): Site {
  const snug = isSnug(site.wall, facing, x, y);
  const run = snug ? site.run + 1 : 0;
  const built = withStone(site.wall, facing, x, y, site.stones + 1);
  const rows = completeRows(built);
  const wall = withoutRows(built, rows);
  const lines = site.lines + rows.length;
  const points = pointsFor(run, rows.length, levelAt(site));
  // The fields are spelled out, because `{ ...site }` here makes simulated games several times slower.
  const after: Site = {
    mode: site.mode,
    startLevel: site.startLevel,
    wall,
    supply: withoutNextStone(site.supply),
    barrow: site.barrow,
    canSwap: true,
    score: site.score + points,
    lines,
    run,
    buckets: bucketsAfter(site.buckets, run),
    stones: site.stones + 1,
    snugStones: site.snugStones + (snug ? 1 : 0),
    longestRun: Math.max(site.longestRun, run),
    ending: endingOf(site.mode, wall, lines),
  };
  events.push({ type: "set", stone: facing.initial, cells: cellsAt(facing, x, y), snug, points });
  tellAftermath(site, after, rows, events);
  return after;
}

/** The gaps that mortar would fill now; none without a bucket. */
export function mendable(site: Site): Cell[] {
  return site.buckets > 0 && !site.ending ? highestGaps(site.wall) : [];
}

/** The site once a bucket has filled these gaps. A row that this completes earns no points. */
export function mend(site: Site, cells: readonly Cell[], events: DrystoneEvent[]): Site {
  const mended = withMortar(site.wall, cells);
  const rows = completeRows(mended);
  const wall = withoutRows(mended, rows);
  const lines = site.lines + rows.length;
  const ending = endingOf(site.mode, wall, lines);
  const after: Site = { ...site, wall, lines, buckets: site.buckets - 1, ending };
  events.push({ type: "mortar", cells });
  tellAftermath(site, after, rows, events);
  return after;
}
