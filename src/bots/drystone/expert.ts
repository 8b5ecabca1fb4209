// The first stone is set by the real rules, so it may be tucked under a ledge; the search does the rest.
import type { DrystoneState } from "../../games/drystone/rules.ts";
import type { DrystoneView, Initial } from "../../games/drystone/types.ts";
import { bestOf, type Turn } from "../bot.ts";
import type { Rating } from "../playbook.ts";
import { after, choices, MORTAR, stateOf } from "./choices.ts";
import { outlineOf } from "./outline.ts";
import type { Weights } from "./promise.ts";
import { bestPlan, gainOf, type Plan, planOf, type Search } from "./search.ts";
import { WEIGHTS } from "./weights.ts";

const WIDTH = 24;
/** The coach searches from every choice in turn, so each search is narrower. */
const WIDTH_FOR_ONE_CHOICE = 6;
/** How far behind the expert's choice its equals are rated, so that a hint is always its choice. */
const HAIR = 0.001;

/** The stones that follow the one in play. An empty barrow offers the next, as if it held it. */
function stonesAfter({ barrow, queue, planned, load }: DrystoneView): Initial[] {
  const certain = planned.length > 0 ? planned.slice(0, 1) : load.length === 1 ? load : [];
  return [...(barrow ? [barrow] : []), ...queue, ...certain];
}

function searchFor(view: DrystoneView, width: number, weights: Weights): Search {
  return { rows: view.board.length, upcoming: stonesAfter(view).slice(1), width, weights };
}

/** The plans that a choice begins. Mortar sets no stone, so its plans go on until one is set. */
function startsOf(state: DrystoneState, move: string, search: Search, first = move): Plan[] {
  const next = after(state, move);
  const { wall, barrow, run, buckets, lines, ending } = next.site;
  if (move === MORTAR && !ending)
    return choices(next).moves.flatMap((then) => startsOf(next, then, search, first));
  const position = { outline: outlineOf(wall), held: barrow ?? next.facing.initial, run, buckets };
  const gain = move === MORTAR ? 0 : gainOf(run, lines - state.site.lines);
  return [planOf(first, gain, position, search)];
}

/** The expert with any weights and width of beam, for tuning. */
export function choose(
  { view, moves }: Pick<Turn<DrystoneView>, "view" | "moves">,
  weights: Weights,
  width: number,
): Plan {
  const state = stateOf(view);
  const search = searchFor(view, width, weights);
  const starts = moves.flatMap((move) => startsOf(state, move, search));
  return bestPlan(starts, search) ?? bestOf(starts, ({ worth }) => worth);
}

export function expert(turn: Turn<DrystoneView>): string {
  return choose(turn, WEIGHTS, WIDTH).move;
}

/** Each choice's worth in points at the present level. Only their differences mean anything. */
export function rate(view: DrystoneView): Rating[] {
  const state = stateOf(view);
  const { moves } = choices(state);
  if (moves.length === 0) return [];
  const best = choose({ view, moves }, WEIGHTS, WIDTH);
  const search = searchFor(view, WIDTH_FOR_ONE_CHOICE, WEIGHTS);
  const worthOf = (move: string): number => {
    if (move === best.move) return best.worth;
    const plan = bestPlan(startsOf(state, move, search), search);
    return Math.min(plan?.worth ?? best.worth, best.worth - HAIR);
  };
  return moves.map((move) => ({ move, worth: worthOf(move) * view.level }));
}
