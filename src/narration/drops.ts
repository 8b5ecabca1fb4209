// Words for the games in which a stone is aimed and dropped straight.
import { listed } from "../engine/errors.ts";
import { cellsOf, type Drop, type Heights } from "../games/drystone/drops.ts";
import { STONES } from "../games/drystone/stones.ts";
import type { Cell, Initial } from "../games/drystone/types.ts";
import type { Narrator } from "./narrator.ts";

/** How each facing looks, for someone who cannot see it. */
const LIES: Readonly<Record<Initial, readonly string[]>> = {
  P: ["flat", "upright"],
  L: ["flat", "upright"],
  S: ["flat", "upright"],
  C: ["notch top right", "notch bottom right", "notch bottom left", "notch top left"],
  W: [
    "flat, notch top right",
    "upright, notch bottom right",
    "flat, notch bottom left",
    "upright, notch top left",
  ],
  A: ["legs down", "legs left", "legs up", "legs right"],
};

/** "in column 3, upright". */
export function whereItLies({ facing, x }: Drop): string {
  const columns =
    facing.width === 1 ? `column ${x + 1}` : `columns ${x + 1} to ${x + facing.width}`;
  return `in ${columns}, ${LIES[facing.initial][facing.turns]}`;
}

export function laidSentence(stone: Initial, cells: readonly Cell[]): string {
  return `${STONES[stone].name} laid from column ${Math.min(...cells.map(([x]) => x)) + 1}.`;
}

export function pointToDrop(drop: Drop): ReturnType<NonNullable<Narrator["pointTo"]>> {
  const advice = `Lay the ${STONES[drop.facing.initial].name} ${whereItLies(drop)}`;
  return { advice, places: [], cells: cellsOf(drop) };
}

export function wallInWords(heights: Heights, rows: number, queue: readonly Initial[]): string {
  const names = queue.map((initial) => STONES[initial].name);
  const toCome = names.length > 0 ? ` To come: ${listed(names, "and")}.` : "";
  return `Heights from the left: ${heights.join(", ")}. The string is at ${rows}.${toCome}`;
}
