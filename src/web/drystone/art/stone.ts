import type { Cell } from "../../../games/drystone/types.ts";
import { MORTAR_MARK, RUIN_MARK } from "../../../games/drystone/wall.ts";
import * as grains from "./grains.ts";
import { outline } from "./outline.ts";
import type { Shape } from "./shape.ts";

/** The dark of outlines, and of the joints between stones. */
export const JOINT = "#43362e";

interface Rock {
  readonly face: string;
  readonly shade: string;
  readonly light: string;
  readonly grain: readonly grains.Grain[];
}

const RUBBLE: Rock = { face: "#8a877a", shade: "#625f56", light: "#aeab9c", grain: grains.CRACKS };

const ROCKS: Readonly<Record<string, Rock>> = {
  P: { face: "#857b80", shade: "#5f565e", light: "#b5acae", grain: grains.QUARTZ },
  L: { face: "#8496a8", shade: "#586b80", light: "#b6c5d2", grain: grains.SLATE },
  C: { face: "#ece5d2", shade: "#bdb195", light: "#fffdf4", grain: grains.CHALK },
  W: { face: "#e8c882", shade: "#b8914c", light: "#fbebbd", grain: grains.SANDSTONE },
  A: { face: "#909c70", shade: "#646f4c", light: "#c0c89c", grain: grains.LICHEN },
  S: { face: "#bd917a", shade: "#8c604d", light: "#e2bea7", grain: grains.FOSSILS },
  [MORTAR_MARK]: { face: "#e4e2de", shade: "#d0cdc8", light: "#e4e2de", grain: grains.TROWELLED },
  [RUIN_MARK]: RUBBLE,
};

/** A stone lit from the upper right, by its mark on the board. Its cells start at [0, 0]. */
export function stoneArt(mark: string, cells: readonly Cell[], seed: number): Shape[] {
  const { face, shade, light, grain } = ROCKS[mark] ?? RUBBLE;
  const isMortar = mark === MORTAR_MARK;
  const body = outline(cells, seed, isMortar ? -3 : 3);
  const top = outline(cells, seed + 0.5, 13, [2, -3]);
  return [
    { d: body, fill: shade },
    { d: outline(cells, seed, 11, [3, -8]), fill: light },
    { d: top, fill: face },
    ...grain.flatMap((coat) => coat(cells, seed)).map((shape) => ({ ...shape, clip: top })),
    { d: body, stroke: isMortar ? "#a9a6a2" : JOINT, width: 6 },
  ];
}

/** Where a stone will land: pale and solid if it will be snug there, and otherwise fainter and flushed. */
export function landingArt(cells: readonly Cell[], seed: number, isSnug: boolean): Shape[] {
  const fill = isSnug ? "#fffbe0d8" : "#ffd9c2c4";
  return [{ d: outline(cells, seed, 6), fill, stroke: JOINT, width: 6, dash: 16 }];
}

export function tickArt(x: number, y: number, size = 1): Shape[] {
  const d = `M${x - 26 * size} ${y}l${19 * size} ${19 * size} ${34 * size} ${-40 * size}`;
  return [{ d, stroke: "#2c7a2a", width: 15 * size }];
}

export function crossArt(x: number, y: number, size = 1): Shape[] {
  const arm = 19 * size;
  const d = `M${x - arm} ${y - arm}L${x + arm} ${y + arm}m0 ${-2 * arm}L${x - arm} ${y + arm}`;
  return [{ d, stroke: "#96260f", width: 13 * size }];
}

export function lineArt(x: number, top: number, bottom: number): Shape[] {
  const line = `M${x} ${top}V${bottom}`;
  return [
    { d: line, stroke: "#fff7e6c0", width: 11 },
    { d: line, stroke: JOINT, width: 5 },
  ];
}

export function bobArt(x: number, tip: number): Shape[] {
  const d = `M${x} ${tip}l-19-48q0-24 19-28 19 4 19 28z`;
  return [{ d, fill: "#ffcd45", stroke: JOINT, width: 6 }];
}

/** A plumb line from `top`, with the tip of its bob at `tip`. */
export function plumbArt(x: number, top: number, tip: number): Shape[] {
  return [...lineArt(x, top, tip - 70), ...bobArt(x, tip)];
}
