// Drystone's view as marks for the wall.
import type { Hint } from "../bots/playbook.ts";
import type { DrystoneView } from "../games/drystone/types.ts";
import { EMPTY_MARK, MORTAR_MARK, RUIN_MARK } from "../games/drystone/wall.ts";
import type { Cell, WallMarks, WallMove, WallStone } from "./wall.ts";

export function wallSize({ board }: DrystoneView): Pick<WallMarks, "rows" | "columns"> {
  return { rows: board.length, columns: board[0]?.length ?? 0 };
}

/** A ruin has no stones of its own, so it is laid in pairs of cells, staggered from row to row. */
function rubbleSeed(row: string, x: number): number {
  const stagger = [...row].findIndex((mark) => mark !== RUIN_MARK) & 1;
  return Math.floor((x + stagger) / 2);
}

/** What the view's events added to the wall, if anything. */
export function lastMoveOf({ events, stones }: DrystoneView): WallMove | undefined {
  const sunk = events.find((event) => event.type === "clear")?.rows ?? [];
  const set = events.find((event) => event.type === "set");
  const mortar = events.find((event) => event.type === "mortar");
  if (set)
    return { laid: { type: set.stone, seed: stones, cells: set.cells }, points: set.points, sunk };
  return mortar && { laid: { type: MORTAR_MARK, seed: 0, cells: mortar.cells }, points: 0, sunk };
}

export function setStones(view: DrystoneView): WallStone[] {
  const stones = new Map<number | string, WallStone>();
  for (const [fromTop, row] of view.board.entries()) {
    const y = view.board.length - 1 - fromTop;
    for (const [x, type] of [...row].entries()) {
      if (type === EMPTY_MARK) continue;
      const number = view.stoneNumbers[fromTop]?.[x];
      const seed = number || (type === MORTAR_MARK ? 0 : rubbleSeed(row, x));
      const key = number || `${type} ${y} ${seed}`;
      stones.set(key, { type, seed, cells: [...(stones.get(key)?.cells ?? []), [x, y]] });
    }
  }
  // The board ends at the string, so the stone that overflowed is known only from the last move.
  const overflow = view.ending === "overflow" && lastMoveOf(view);
  if (overflow) {
    const { laid, sunk } = overflow;
    const cells = laid.cells
      .filter(([, y]) => !sunk.includes(y))
      .map(([x, y]): Cell => [x, y - sunk.filter((row) => row < y).length]);
    stones.set(laid.seed, { ...laid, cells });
  }
  return [...stones.values()];
}

/** A screen can pass the `stones` of an earlier view with the same board. */
export function drystoneMarks(view: DrystoneView, stones = setStones(view)): WallMarks {
  const { stone, snug } = view;
  return {
    kind: "wall",
    ...wallSize(view),
    stones,
    gaps: view.mendable,
    held: stone ? { type: stone.type, seed: view.stones + 1, cells: stone.cells } : undefined,
    landing: stone
      ? { cells: stone.landing, isGood: snug, word: snug ? "Snug" : "Gap" }
      : undefined,
  };
}

/** A swap that the hint did not ask for brings another stone, though it causes no event. */
export function spoilsHint(before: DrystoneView, after: DrystoneView, hint?: Hint): boolean {
  return before.canSwap !== after.canSwap && !hint?.move.includes("swap");
}
