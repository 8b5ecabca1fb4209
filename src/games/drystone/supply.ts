import * as v from "valibot";
import { draws, shuffled } from "../../engine/draws.ts";
import { takes } from "../../engine/options.ts";
import { INITIALS } from "./stones.ts";
import type { DrystoneView, Initial } from "./types.ts";

const SHOWN = 3;

/** About as many loads as one hash can shuffle, so they are drawn together. */
const LOADS_IN_A_BATCH = 6;

const notInitials = takes("queue", "initials of stones (P, L, C, W, A and S)");
export const queueOption = v.pipe(v.string(notInitials), v.regex(/^[PLCWAS]*$/, notInitials));

/** The stones to come. They depend on the seed and the `queue` option alone. */
export interface Supply {
  readonly seed: string;
  readonly batchesDrawn: number;
  /** The stones drawn so far. The last one always ends a load. */
  readonly stock: readonly Initial[];
  /** The index in `stock` of the next stone. */
  readonly next: number;
  /** The index in `stock` at which the shuffled loads begin. */
  readonly loadsFrom: number;
}

/** A supply with enough in stock to take a stone and still show three. */
function stocked(supply: Supply): Supply {
  const { seed, batchesDrawn, next } = supply;
  if (supply.stock.length - next > SHOWN) return supply;
  const draw = draws(seed, `loads ${batchesDrawn}`);
  const stock = supply.stock.slice(next);
  for (let load = 0; load < LOADS_IN_A_BATCH; load++) stock.push(...shuffled(INITIALS, draw));
  return {
    seed,
    batchesDrawn: batchesDrawn + 1,
    stock,
    next: 0,
    loadsFrom: supply.loadsFrom - next,
  };
}

/** First the `known` stones, then the rest of a load that was begun, shuffled, then whole loads. */
export function supplyOf(
  seed: string,
  known: readonly Initial[],
  load: readonly Initial[] = [],
): Supply {
  const stock = [...known, ...shuffled(load, draws(seed, "rest of the load"))];
  return stocked({ seed, batchesDrawn: 0, stock, next: 0, loadsFrom: known.length });
}

export function nextStone(supply: Supply): Initial {
  return supply.stock[supply.next] ?? "P";
}

export function withoutNextStone({ seed, batchesDrawn, stock, next, loadsFrom }: Supply): Supply {
  return stocked({ seed, batchesDrawn, stock, next: next + 1, loadsFrom });
}

/** The stones of the `queue` option that are not in sight yet. */
export function plannedOf({ stock, next, loadsFrom }: Supply): Initial[] {
  return stock.slice(next + SHOWN, Math.max(0, loadsFrom));
}

export function hasPlanned({ next, loadsFrom }: Supply): boolean {
  return loadsFrom > next + SHOWN;
}

/** What else a player who counts stones can know of the supply. */
export function knownOf({ stock, next, loadsFrom }: Supply): Pick<DrystoneView, "queue" | "load"> {
  const unshown = next + SHOWN;
  const secret = Math.max(unshown, loadsFrom);
  return {
    queue: stock.slice(next, unshown),
    load: stock.slice(secret, secret + ((stock.length - secret) % INITIALS.length)).sort(),
  };
}
