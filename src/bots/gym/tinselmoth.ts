import { isFrozen, possibleAims, ROUNDS } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { type Encoding, type Layout, repeated, upTo } from "./encoding.ts";

/** One to begin with, and each round's die and reward. */
const MOST_IN_BAG = 1 + 2 * ROUNDS;

export const tinselmothEncoding: Encoding<unknown, TinselmothView> = {
  layout(view): Layout {
    const houses = upTo(view.houses.length);
    const high = [
      ...repeated(1, 2 * houses.length + 4),
      ...[ROUNDS, ROUNDS, MOST_IN_BAG, MOST_IN_BAG],
    ];
    const actions = [
      ...houses.map(String),
      ...houses.flatMap((low) => houses.slice(low).map((other) => `${low}+${other}`)),
      ...houses.map((house) => `clue:${house}`),
      ...["take:clue", "take:double"],
    ];
    return { shape: [high.length], high, actions };
  },
  observe(view, numbers): void {
    const aims = possibleAims(view);
    const flags = [
      ...view.houses.map(({ safe }) => !safe),
      ...view.houses.map(({ number }) => aims.includes(number)),
      ...[view.phase === "reward", view.tailwind, view.clue !== null, isFrozen(view)],
    ];
    numbers.set([...flags.map(Number), view.round, view.catches, view.bag.clue, view.bag.double]);
  },
};
