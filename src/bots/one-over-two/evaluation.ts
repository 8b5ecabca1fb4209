// What a wall promises for the stones that are not in sight yet.
import { PROFILES } from "../../games/drystone/drops.ts";
import { INITIALS } from "../../games/drystone/stones.ts";
import { COLUMNS, placeRow, ROWS, type Skyline } from "../../games/one-over-two/skyline.ts";

/** The cost of having no place for one kind of stone. Every place that it has halves the cost. */
const NO_PLACE = 10;
/** A step in the top costs 1 for each row, and this for each in its square. */
const STEEPNESS = 0.3;
/** The cost of the highest column, by its square. */
const HEIGHT = 0.1;

/** A post counts as a column that is too high for any stone to lie against its top. */
const POST = ROWS + 4;
const SPAN = POST + 1;
/** A stone has at most 31 places, so the counts of all six fit in one integer. */
const COUNT_BITS = 5;
const UNKNOWN = -1;
const countsByWindow = new Int32Array(4 * SPAN ** 3).fill(UNKNOWN);

/**
 * How many places each stone has with its left edge at `x`, packed. No stone is wider than three
 * columns, so the rules are asked once for each such window, and their answer is kept.
 */
function countsAt({ heights, tops }: Skyline, x: number): number {
  const left = heights[x] ?? POST;
  const middle = x + 1 < COLUMNS ? (heights[x + 1] ?? POST) : POST;
  const right = x + 2 < COLUMNS ? (heights[x + 2] ?? POST) : POST;
  const firstJoint = Number(middle === POST || tops[x] !== tops[x + 1]);
  const secondJoint = Number(right === POST || tops[x + 1] !== tops[x + 2]);
  const key = 4 * ((left * SPAN + middle) * SPAN + right) + 2 * firstJoint + secondJoint;
  let counts = countsByWindow[key] ?? UNKNOWN;
  if (counts !== UNKNOWN) return counts;
  const window = {
    heights: [left, middle, right],
    tops: [0, firstJoint, firstJoint + secondJoint],
  };
  counts = 0;
  for (const [kind, stone] of INITIALS.entries()) {
    const fitting = PROFILES[stone].filter((profile) => placeRow(window, profile, 0) >= 0);
    counts += fitting.length << (COUNT_BITS * kind);
  }
  countsByWindow[key] = counts;
  return counts;
}

/** Higher is better, and none is above 0. */
export function promiseOf(skyline: Skyline): number {
  const { heights } = skyline;
  let counts = 0;
  let highest = 0;
  let cost = 0;
  for (let x = 0; x < COLUMNS; x++) {
    const height = heights[x] ?? 0;
    const step = x > 0 ? Math.abs(height - (heights[x - 1] ?? 0)) : 0;
    cost += step * (1 + STEEPNESS * step);
    highest = Math.max(highest, height);
    counts += countsAt(skyline, x);
  }
  for (let kind = 0; kind < INITIALS.length; kind++) {
    const count = (counts >> (COUNT_BITS * kind)) & (2 ** COUNT_BITS - 1);
    cost += NO_PLACE / (1 << count);
  }
  return -cost - HEIGHT * highest * highest;
}
