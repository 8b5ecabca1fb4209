import type { Cell, DrystoneView } from "../../../games/drystone/types.ts";
import { cornered, middleOf } from "../art/cells.ts";
import { CELL } from "../art/shape.ts";
import { landingArt, plumbArt, tickArt } from "../art/stone.ts";
import { type Layer, paint } from "./layer.ts";

/** In cells. Any closer to its landing, the stone would hide the bob. */
const SHORTEST_PLUMB = 1.3;

/** The longest row of a landing, and the lowest of those: where a word fits best. */
function roomiestRow(cells: readonly Cell[]): Cell[] {
  const rows = cells.map(([, y]) => cells.filter((cell) => cell[1] === y));
  return rows.reduce((best, row) => (row.length > best.length ? row : best));
}

/** A tick, and the word too where there is room for it. */
function drawSnugMark(layer: Layer, landing: readonly Cell[]): void {
  const row = roomiestRow(landing);
  const [x, y] = middleOf(row);
  const hasRoom = row.length > 1;
  paint(layer.pen, tickArt(x * CELL - (hasRoom ? 54 : 0), -y * CELL, hasRoom ? 0.7 : 1));
  if (hasRoom) layer.write("Snug", [x * CELL + 26, -y * CELL + 14], 46, "#1b1740");
}

/** The landing of the stone in play, and the plumb line down to it from the stone's corner `at`. */
export function drawAim(layer: Layer, { stone, snug, stones }: DrystoneView, at: Cell): void {
  if (!stone) return;
  const seed = stones + 1;
  const { corner, shape } = cornered(stone.landing);
  layer.stamp(`landing ${seed} ${snug}`, stone.landing, () => landingArt(shape, seed, snug));
  if (snug) drawSnugMark(layer, stone.landing);

  const column = Math.floor(middleOf(shape)[0]);
  const heights = shape.filter(([x]) => x === column).map(([, y]) => y);
  const hook = at[1] + Math.min(...heights) + 0.5;
  const tip = corner[1] + Math.max(...heights) + 1;
  if (hook - tip < SHORTEST_PLUMB) return;
  paint(layer.pen, plumbArt((at[0] + column + 0.5) * CELL, -hook * CELL, -tip * CELL));
}
