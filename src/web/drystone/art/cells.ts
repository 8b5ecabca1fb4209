import type { Cell } from "../../../games/drystone/types.ts";

/** The lower left corner of some cells, and the cells as seen from there. */
export function cornered(cells: readonly Cell[]): { corner: Cell; shape: Cell[] } {
  const left = Math.min(...cells.map(([x]) => x));
  const bottom = Math.min(...cells.map(([, y]) => y));
  return { corner: [left, bottom], shape: cells.map(([x, y]) => [x - left, y - bottom]) };
}

/** The middle of some cells' extent. */
export function middleOf(cells: readonly Cell[]): Cell {
  const middle = (places: number[]): number => (Math.min(...places) + Math.max(...places) + 1) / 2;
  return [middle(cells.map(([x]) => x)), middle(cells.map(([, y]) => y))];
}
