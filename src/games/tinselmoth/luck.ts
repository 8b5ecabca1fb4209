import { draws } from "../../engine/draws.ts";
import { itemAt } from "../../engine/item-at.ts";

/** Divides evenly among one to seven houses, so a draw is the same however many are open. */
const SHARES = 420;

/** All the draws of one round. They depend on the seed and the round alone. */
export interface Luck {
  readonly face: number;
  readonly aim: number;
  readonly presents: readonly number[];
  readonly switches: boolean;
  readonly switchTo: number;
}

export function luckOf(seed: string, round: number): Luck {
  const draw = draws(seed, `round ${round}`);
  return {
    face: draw(6) + 1,
    aim: draw(SHARES),
    presents: draw(2) === 0 ? [draw(SHARES)] : [draw(SHARES), draw(SHARES)],
    switches: draw(2) === 0,
    switchTo: draw(SHARES),
  };
}

/** The house that a draw falls on. */
export function houseAt(share: number, houses: readonly number[]): number {
  return itemAt(houses, Math.floor((share * houses.length) / SHARES));
}

/** One or two different open houses; one, if only one is open. */
export function presentsIn(open: readonly number[], luck: Luck): number[] {
  let bare = open;
  for (const share of luck.presents.slice(0, open.length)) {
    const chosen = houseAt(share, bare);
    bare = bare.filter((house) => house !== chosen);
  }
  return open.filter((house) => !bare.includes(house));
}
