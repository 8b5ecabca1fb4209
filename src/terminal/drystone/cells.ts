// What there is to show in and above the wall, for the full screen and the line dialogue alike.
import { overflowOf } from "../../games/drystone/outlook.ts";
import type { Cell, DrystoneView } from "../../games/drystone/types.ts";
import { GRAINS, type Grain, grainOf, stoneGrain } from "./grains.ts";

/** The rows above the wall that a new stone takes when it is turned on end. */
export const HEADROOM = 3;

export interface Patch {
  readonly cells: readonly Cell[];
  readonly grain: Grain;
}

export function wallSize({ board }: DrystoneView): { rows: number; columns: number } {
  return { rows: board.length, columns: board[0]?.length ?? 0 };
}

function overflow(view: DrystoneView): Patch[] {
  const stone = overflowOf(view);
  return stone ? [{ cells: stone.cells, grain: stoneGrain(stone.mark, view.stones) }] : [];
}

/** The set cells, and the gaps among them that mortar would fill. */
export function builtPatches(view: DrystoneView): Patch[] {
  const { board, stoneNumbers } = view;
  const set = board.flatMap((row, down) =>
    [...row].flatMap((mark, x): Patch[] => {
      const grain = grainOf(mark, stoneNumbers[down]?.[x]);
      return grain ? [{ cells: [[x, board.length - 1 - down]], grain }] : [];
    }),
  );
  return [...set, ...overflow(view), { cells: view.mendable, grain: GRAINS.mendable }];
}

/** The landing place, and over it the stone in play. */
export function stonePatches({ stone, snug, stones }: DrystoneView): Patch[] {
  if (!stone) return [];
  return [
    { cells: stone.landing, grain: snug ? GRAINS.snugLanding : GRAINS.looseLanding },
    { cells: stone.cells, grain: stoneGrain(stone.type, stones + 1) },
  ];
}

/** The column that the stone is steered by: its middle, or just left of that. */
export function middleOf(cells: readonly Cell[]): number {
  const columns = cells.map(([x]) => x);
  return Math.floor((Math.min(...columns) + Math.max(...columns)) / 2);
}
