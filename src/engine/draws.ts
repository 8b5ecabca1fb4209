import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { quote, ValueError } from "./errors.ts";
import { itemAt } from "./item-at.ts";

const LONGEST_SEED = 200;

/** Gives a uniform whole number from 0 up to, but not including, `bound`. */
export type Draw = (bound: number) => number;

export function checkSeed(seed: unknown): asserts seed is string {
  if (typeof seed !== "string") throw new ValueError(`A seed is a text, not ${quote(seed)}.`);
  if (seed === "") throw new ValueError("A seed needs at least one character.");
  // A character may take two code units, so only a text between the two lengths needs counting.
  const isTooLong =
    seed.length > 2 * LONGEST_SEED ||
    (seed.length > LONGEST_SEED && [...seed].length > LONGEST_SEED);
  if (isTooLong) throw new ValueError(`A seed has at most ${LONGEST_SEED} characters.`);
}

/**
 * The draws of one seed on one topic, such as `round 3`. Topics are independent, which is how two
 * players with one seed meet the same luck whatever they play. The bytes are the SHA-256 of
 * "seed, topic, counter" on three lines, so no draw can be told from earlier ones.
 */
export function draws(seed: string, topic: string): Draw {
  let block: Uint8Array = new Uint8Array(0);
  let counter = 0;
  let used = 0;

  function nextByte(): number {
    if (used === block.length) {
      block = sha256(utf8ToBytes(`${seed}\n${topic}\n${counter++}`));
      used = 0;
    }
    return block[used++] ?? 0;
  }

  return (bound) => {
    for (;;) {
      let value = nextByte();
      let range = 256;
      for (; range < bound; range *= 256) value = value * 256 + nextByte();
      // The uneven end of the range would favour small numbers, so it is drawn again.
      if (value < range - (range % bound)) return value % bound;
    }
  };
}

export function pick<Item>(items: readonly Item[], draw: Draw): Item {
  if (items.length === 0) throw new ValueError("There is nothing to choose from.");
  return itemAt(items, draw(items.length));
}

/** A Fisher–Yates shuffle of a copy. */
export function shuffled<Item>(items: readonly Item[], draw: Draw): Item[] {
  const order = items.slice();
  for (let last = order.length - 1; last > 0; last--) {
    const other = draw(last + 1);
    const item = itemAt(order, other);
    order[other] = itemAt(order, last);
    order[last] = item;
  }
  return order;
}
