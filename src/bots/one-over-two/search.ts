// Plays on through the stones in sight. It prunes only once it has ways through them, so whether
// a move gets through is exact, and only its worth is an estimate.
import { moveOf } from "../../games/drystone/drops.ts";
import type { Initial } from "../../games/drystone/types.ts";
import { numberOf, TOSS } from "../../games/one-over-two/rules.ts";
import { layInto, type Place, places, type Skyline } from "../../games/one-over-two/skyline.ts";
import type { OneOverTwoView } from "../../games/one-over-two/types.ts";
import { bestOf } from "../bot.ts";
import type { Rating } from "../playbook.ts";
import { promiseOf } from "./evaluation.ts";

/** A way that gets stuck is worth this, plus the stones that it lays. Any way through is worth more. */
const STUCK = -1_000_000;
/** About what the worst of walls costs, so a stone is seldom tossed unless it must be. */
const KEPT_TOSS = 60;
/** For the first stones of the queue, how many ways through are enough. The last tries them all. */
const WAYS_WANTED = [3, 2];

interface Position extends Skyline {
  readonly tosses: number;
  /** The number of the stone in hand. */
  readonly number: number;
}

interface Step extends Position {
  /** Null for a toss. */
  readonly place: Place | null;
  /** Without looking ahead. */
  readonly worth: number;
}

function stepsFrom(from: Position, stone: Initial): Step[] {
  const { heights, tops, tosses } = from;
  const number = from.number + 1;
  const steps = places(from, stone).map((place): Step => {
    const after = { heights: heights.slice(), tops: tops.slice(), tosses, number, place, worth: 0 };
    layInto(after, from, place.profile, place.x, place.y, from.number);
    after.worth = KEPT_TOSS * tosses + promiseOf(after);
    return after;
  });
  if (tosses === 0) return steps;
  const worth = KEPT_TOSS * (tosses - 1) + promiseOf(from);
  steps.push({ heights, tops, tosses: tosses - 1, number, place: null, worth });
  return steps;
}

export const getsThrough = (worth: number): boolean => worth > STUCK / 2;

/** The worth of the best way that was found from a step through `stones`, from the one at `depth`. */
function worthAfter(step: Step, stones: readonly Initial[], depth: number): number {
  const stone = stones[depth];
  if (!stone) return step.worth;
  const steps = stepsFrom(step, stone);
  if (depth < WAYS_WANTED.length) steps.sort((a, b) => b.worth - a.worth);
  let wanted = WAYS_WANTED[depth] ?? steps.length;
  let best = STUCK;
  for (const next of steps) {
    const worth = worthAfter(next, stones, depth + 1);
    best = Math.max(best, worth);
    if (getsThrough(worth) && --wanted === 0) break;
  }
  return getsThrough(best) || !step.place ? best : best + 1;
}

/** Rates each move, looking ahead through `ahead`. A game that is over has none. */
export function ratingsOf(view: OneOverTwoView, ahead = view.queue): Rating[] {
  const { heights, tops, tosses, stone } = view;
  if (!stone) return [];
  return stepsFrom({ heights, tops, tosses, number: numberOf(view) }, stone).map((step) => ({
    move: step.place ? moveOf(step.place) : TOSS,
    worth: worthAfter(step, ahead, 0),
  }));
}

export function bestMove(view: OneOverTwoView): string {
  return bestOf(ratingsOf(view), ({ worth }) => worth).move;
}
