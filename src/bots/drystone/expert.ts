// The first stone is set by the real rules, so it may be tucked under a ledge; the search does the rest.
import { MODES } from "../../games/drystone/modes.ts";
import type { DrystoneState } from "../../games/drystone/rules.ts";
import type { DrystoneView, Initial } from "../../games/drystone/types.ts";
import type { Turn } from "../bot.ts";
import type { Rating } from "../playbook.ts";
import { after, choices, MORTAR, stateOf } from "./choices.ts";
import { outlineOf } from "./outline.ts";
import { bestPlan, gainOf, type Plan, planOf, type Search } from "./search.ts";

const WIDTH = 24;
/** The coach searches from every choice in turn, so each search is narrower. */
const WIDTH_FOR_ONE_CHOICE = 6;
/** What reaching the goal of `race` or `repair` with this stone is taken to be worth. */
const GOAL = 100;
/** How far behind the expert's choice its equals are rated, so that a hint is always its choice. */
const TIE_BREAK = 0.001;

/** The stones that follow the one in play. An empty barrow offers the next, as if it held it. */
function stonesAfter({ barrow, queue, planned, load }: DrystoneView): Initial[] {
  const certain = planned.length > 0 ? planned.slice(0, 1) : load.length === 1 ? load : [];
  return [...(barrow ? [barrow] : []), ...queue, ...certain];
}

function searchFor(view: DrystoneView, width: number): Search {
  return {
    rows: view.board.length,
    upcoming: stonesAfter(view).slice(1),
    width,
    wantsRows: MODES[view.mode].rankedBy === "time",
  };
}

/** The plans that a choice begins. Mortar sets no stone, so its plans go on until one is set. */
function startsOf(state: DrystoneState, move: string, search: Search, first = move): Plan[] {
  const next = after(state, move);
  const { wall, barrow, run, buckets, lines, ending } = next.site;
  if (move === MORTAR && !ending)
    return choices(next).moves.flatMap((then) => startsOf(next, then, search, first));
  const position = { outline: outlineOf(wall), held: barrow ?? next.facing.initial, run, buckets };
  const gain = move === MORTAR ? 0 : gainOf(run, lines - state.site.lines, search);
  return [planOf(first, gain + (ending === "goal" ? GOAL : 0), position, search)];
}

/** @throws RangeError if there are no moves. */
function chosenPlan(view: DrystoneView, moves: readonly string[]): Plan {
  const state = stateOf(view);
  const search = searchFor(view, WIDTH);
  return bestPlan(
    moves.flatMap((move) => startsOf(state, move, search)),
    search,
  );
}

export function expert({ view, moves }: Turn<DrystoneView>): string {
  return chosenPlan(view, moves).move;
}

/** Each choice's worth in points at the present level. Only their differences mean anything. */
export function rate(view: DrystoneView): Rating[] {
  if (view.over) return [];
  const state = stateOf(view);
  const { moves } = choices(state);
  const best = chosenPlan(view, moves);
  const search = searchFor(view, WIDTH_FOR_ONE_CHOICE);
  const worthOf = (move: string): number =>
    move === best.move
      ? best.worth
      : Math.min(bestPlan(startsOf(state, move, search), search).worth, best.worth - TIE_BREAK);
  return moves.map((move) => ({ move, worth: worthOf(move) * view.level }));
}
