// A beam search: set the known stones one after another, and keep only the best few walls each time.
import { pointsFor } from "../../games/drystone/site.ts";
import type { Initial } from "../../games/drystone/types.ts";
import { bestOf } from "../bot.ts";
import { evaluate, type Position } from "./evaluation.ts";
import { dropsOf } from "./outline.ts";

/** A row that sinks is spent: with two others, it would have earned this much. */
const ROW_WORTH = pointsFor(0, 3, 1) / 3;
/** Where rows are the goal, clearing one now is this much better than leaving it. */
const ROW_TOWARD_GOAL = 10;
/** What losing the game is taken to cost. */
const OVERFLOW = 1_000;

/** One way that the next stones could be set. */
export interface Plan extends Position {
  /** The choice that it begins with. */
  readonly move: string;
  /** Its points at level 1, less the worth of the rows spent on them. */
  readonly gain: number;
  /** The gain, plus the evaluation of the wall that it leaves. */
  readonly worth: number;
}

export interface Search {
  /** The height of the posts. */
  readonly rows: number;
  readonly upcoming: readonly Initial[];
  /** How many plans are kept after each stone. */
  readonly width: number;
  /** Whether the mode asks for rows to be cleared, however few at a time, and not for points. */
  readonly wantsRows: boolean;
}

export function gainOf(run: number, lines: number, { wantsRows }: Search): number {
  if (wantsRows) return pointsFor(run, 0, 1) + ROW_TOWARD_GOAL * lines;
  return pointsFor(run, lines, 1) - ROW_WORTH * lines;
}

export function planOf(move: string, gain: number, position: Position, search: Search): Plan {
  const { outline, held, run, buckets } = position;
  const value = evaluate(position, search.rows);
  const worth = gain + value - (outline.masks.length > search.rows ? OVERFLOW : 0);
  return { move, gain, worth, outline, held, run, buckets };
}

/** The best plans so far, best first. */
class Beam {
  readonly plans: Plan[] = [];
  readonly #width: number;

  constructor(width: number) {
    this.#width = width;
  }

  offer(plan: Plan): void {
    const { plans } = this;
    let at = plans.length;
    while (at > 0 && (plans[at - 1]?.worth ?? 0) <= plan.worth) {
      if (isSame(plan, plans[--at])) return;
    }
    if (at >= this.#width) return;
    plans.splice(at, 0, plan);
    if (plans.length > this.#width) plans.pop();
  }
}

/** Stones set in another order often build the same wall. */
function isSame(plan: Plan, other: Plan | undefined): boolean {
  return (
    plan.worth === other?.worth &&
    plan.held === other.held &&
    plan.outline.masks.every((mask, y) => mask === other.outline.masks[y])
  );
}

/** Offers each way to drop `stone` while `held` is kept back, and counts those that do not overflow. */
function offerDrops(
  beam: Beam,
  { move, gain, outline, run: runBefore, buckets }: Plan,
  [stone, held]: readonly [Initial, Initial],
  snug: boolean,
  search: Search,
): number {
  const run = snug ? runBefore + 1 : 0;
  let fitting = 0;
  for (const drop of dropsOf(outline, stone, snug)) {
    if (drop.masks.length <= search.rows) fitting++;
    const position = { outline: drop, held, run, buckets };
    beam.offer(planOf(move, gain + gainOf(run, drop.lines, search), position, search));
  }
  return fitting;
}

function extended(plans: readonly Plan[], next: Initial, search: Search): Plan[] {
  const beam = new Beam(search.width);
  for (const plan of plans) {
    if (plan.outline.masks.length > search.rows) continue;
    const offer = (snug: boolean): number =>
      offerDrops(beam, plan, [next, plan.held], snug, search) +
      (next === plan.held ? 0 : offerDrops(beam, plan, [plan.held, next], snug, search));
    // Most drops leave a gap, and they are worth trying only when nothing else is left.
    if (offer(true) === 0) offer(false);
  }
  return beam.plans;
}

/** The best way to carry on from any of these plans. If all overflow, the one that lasts longest. */
export function bestPlan(starts: readonly Plan[], search: Search): Plan {
  const beam = new Beam(search.width);
  for (const start of starts) beam.offer(start);
  let { plans } = beam;
  for (const next of search.upcoming) {
    const longer = extended(plans, next, search);
    if (longer.length === 0) break;
    plans = longer;
  }
  return bestOf(plans, ({ worth }) => worth);
}
