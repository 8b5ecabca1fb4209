// Makes a puzzle backwards, by lifting stones off a finished wall. A lift is kept only if the
// stone's other places are dead ends in time, which by induction proves the one solution.
// A seed must always give the same puzzle, so nothing here may change the order of the draws.
import { type Draw, draws } from "../../engine/draws.ts";
import { itemAt } from "../../engine/item-at.ts";
import { PROFILES, type Profile } from "../drystone/drops.ts";
import { INITIALS } from "../drystone/stones.ts";
import type { Initial } from "../drystone/types.ts";
import type { Grade } from "../puzzle.ts";
import { fairPlaces, type Judge, reshape } from "./solver.ts";
import type { Position } from "./types.ts";

export interface Recipe {
  readonly stones: number;
  readonly kinds: readonly Initial[];
  readonly columns: number;
  /** How far under the line a stone may lie. */
  readonly depth: number;
  /** The most stones that can be laid after a wrong place. */
  readonly slack: number;
  /** The fewest stones that have a choice of places. Unless it is 0, the first is one of them. */
  readonly choices: number;
}

const GRADE_RECIPES = {
  easy: { stones: 4, depth: 5, slack: 1, choices: 2 },
  medium: { stones: 6, depth: 6, slack: 2, choices: 3 },
  hard: { stones: 8, depth: 7, slack: 3, choices: 4 },
};

const MOST_OF_A_KIND = 2;

interface Lift {
  readonly profile: Profile;
  readonly x: number;
  readonly y: number;
}

/** The stones that could be on top of this wall. */
function liftsFrom(heights: readonly number[], kinds: readonly Initial[]): Lift[] {
  const lifts: Lift[] = [];
  for (const kind of kinds) {
    for (const profile of PROFILES[kind]) {
      const { tops } = profile;
      for (let x = 0; x + tops.length <= heights.length; x++) {
        const y = (heights[x] ?? 0) - (tops[0] ?? 0);
        let at = 1;
        while (at < tops.length && heights[x + at] === y + (tops[at] ?? 0)) at++;
        if (y >= 0 && at === tops.length) lifts.push({ profile, x, y });
      }
    }
  }
  return lifts;
}

/** One try at a recipe. It gives nothing if it comes to a wall where no lift will do. */
export function tryRecipe(recipe: Recipe, draw: Draw, judge = fairPlaces): Position | undefined {
  const { depth, slack, choices } = recipe;
  const heights = new Array<number>(recipe.columns).fill(depth);
  const stones: Initial[] = [];
  let forcedLeft = recipe.stones - choices;

  function keeps({ profile, x, y }: Lift): boolean {
    stones.unshift(profile.facing.initial);
    reshape(heights, profile.bottoms, x, y);
    const needsChoice = forcedLeft === 0 || (stones.length === recipe.stones && choices > 0);
    const places = judge(heights, depth, stones, slack + 1);
    if (places === 1 && !needsChoice) forcedLeft--;
    if (places > (needsChoice ? 1 : 0)) return true;
    reshape(heights, profile.tops, x, y);
    stones.shift();
    return false;
  }

  while (stones.length < recipe.stones) {
    const isFresh = (kind: Initial): boolean =>
      kind !== stones[0] && stones.filter((each) => each === kind).length < MOST_OF_A_KIND;
    const lifts = liftsFrom(heights, recipe.kinds.filter(isFresh));
    do {
      if (lifts.length === 0) return undefined;
    } while (!keeps(itemAt(lifts.splice(draw(lifts.length), 1), 0)));
  }
  const ground = Math.min(...heights);
  return {
    heights: heights.map((height) => height - ground),
    line: depth - ground,
    stones: stones.join(""),
  };
}

export function deal(seed: string, grade: Grade, judge: Judge = fairPlaces): Position {
  const draw = draws(seed, `mend ${grade}`);
  const recipe = { ...GRADE_RECIPES[grade], kinds: INITIALS, columns: 6 + draw(2) };
  for (;;) {
    const position = tryRecipe(recipe, draw, judge);
    if (position) return position;
  }
}
