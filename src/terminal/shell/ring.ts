import { itemAt } from "../../engine/item-at.ts";

/** The item before or after another, in a ring. */
export function neighbour<Item>(items: readonly Item[], item: Item, step: number): Item {
  return itemAt(items, (items.indexOf(item) + step + items.length) % items.length);
}
