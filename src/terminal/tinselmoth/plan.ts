// What the player has chosen on the screen but not yet sent as a move.
import { IllegalMoveError } from "../../engine/errors.ts";
import { parseMove } from "../../games/tinselmoth/moves.ts";
import { openHouses, possibleAims, whyNotSpend } from "../../games/tinselmoth/street.ts";
import type { PowerUp, TinselmothView } from "../../games/tinselmoth/types.ts";
import { type Plot, plotsWithClue } from "./plots.ts";

export interface Plan {
  /** The house under the cursor. */
  readonly house: number;
  /** The power-up taken out of the bag, to be spent on the next house chosen. */
  readonly inHand: PowerUp | null;
  /** The first of a Double Block's two houses. */
  readonly firstHouse: number | null;
  /** The reward under the cursor. */
  readonly reward: PowerUp;
  /** Why the last thing tried could not be done. */
  readonly refusal: string | null;
}

/** Nothing in hand, and the cursor on the nearest house that he may be aiming at. */
export function freshPlan(view: TinselmothView, near = Math.ceil(view.houses.length / 2)): Plan {
  const [house = near] = possibleAims(view).sort((a, b) => Math.abs(a - near) - Math.abs(b - near));
  return { house, inHand: null, firstHouse: null, reward: "clue", refusal: null };
}

/** The plan that leaves only Enter to press for a move. */
export function planFor(plan: Plan, view: TinselmothView, text: string): Plan {
  const move = parseMove(view, text);
  const fresh = freshPlan(view, plan.house);
  if (move.type === "take") return { ...fresh, reward: move.item };
  if (move.type === "clue") return { ...fresh, inHand: "clue", house: move.house };
  const [first = fresh.house, second] = move.houses;
  if (second === undefined) return { ...fresh, house: first };
  return { ...fresh, inHand: "double", firstHouse: first, house: second };
}

/** The cursor passes over safe houses, and goes round at the street's ends. */
export function stepped(plan: Plan, view: TinselmothView, step: 1 | -1): Plan {
  const open = openHouses(view);
  const house = open.at((open.indexOf(plan.house) + step) % open.length) ?? plan.house;
  return { ...plan, house, refusal: null };
}

/** Moves the cursor to a house, or tells in the game's own words why it cannot be guarded. */
export function pointed(plan: Plan, view: TinselmothView, house: number): Plan {
  try {
    parseMove(view, String(house));
    return { ...plan, house, refusal: null };
  } catch (error) {
    if (error instanceof IllegalMoveError) return { ...plan, refusal: error.message };
    throw error;
  }
}

/** Takes a power-up out of the bag, or puts it back. */
export function toggled(plan: Plan, view: TinselmothView, item: PowerUp): Plan {
  const refusal = whyNotSpend(view, item);
  if (refusal) return { ...plan, refusal };
  return { ...plan, inHand: plan.inHand === item ? null : item, firstHouse: null, refusal };
}

/** Choosing the house under the cursor makes a move, unless a Double Block still lacks a house. */
export function confirmed(plan: Plan): Plan | string {
  const { house, inHand, firstHouse } = plan;
  if (inHand === null) return String(house);
  if (inHand === "clue") return `clue:${house}`;
  if (firstHouse !== null && firstHouse !== house) return `${firstHouse}+${house}`;
  return { ...plan, firstHouse: firstHouse === null ? house : null, refusal: null };
}

/** What choosing the house under the cursor would do. */
export function question({ house, inHand, firstHouse }: Plan): string {
  if (inHand === null) return `Guard house ${house}?`;
  if (inHand === "clue") return `Use the Clue at house ${house}?`;
  if (firstHouse === null) return `Guard house ${house} and one more?`;
  return firstHouse === house
    ? "Now choose the second house."
    : `Guard ${firstHouse} and ${house}?`;
}

/** The street with the plan marked on it. Someone who only watches has none. */
export function plannedPlots(view: TinselmothView, plan: Plan | null): Plot[] {
  return plotsWithClue(view).map((plot) => {
    const hasCursor = plot.number === plan?.house;
    if (plot.number === plan?.firstHouse) {
      return { ...plot, hasCursor, hasLantern: true, caption: "GUARDED" };
    }
    return { ...plot, hasCursor, hasLantern: hasCursor && plan.inHand !== "clue" };
  });
}
