// Each kind of stone has its own grain, so that colour alone never tells them apart.
import type { Cell } from "../../boards/wall.ts";
import { CELL, noise, times } from "./wall-geometry.ts";

/** One layer of a stone's grain, as the attributes of a path. */
type Grain = (
  cells: readonly Cell[],
  seed: number,
) => { d: string; stroke: string; "stroke-width": number };

interface Rock {
  readonly face: string;
  readonly shade: string;
  readonly light: string;
  readonly grain: readonly Grain[];
}

/** Repeats a mark, given as relative path data, at `count` random spots in every cell. */
function scattered(mark: string, count: number, stroke: string, width: number): Grain {
  return (cells, seed) => {
    const spots = cells.flatMap(([x, y]) =>
      times(Math.floor(count + noise(x + width, y, seed)), (n) => {
        const across = x + 0.15 + 0.7 * noise(x + n / 3, y + width, seed);
        const up = y + 0.15 + 0.7 * noise(y + n / 5, x - width, seed);
        return `M${Math.round(across * CELL)} ${Math.round(-up * CELL)}${mark}`;
      }),
    );
    return { d: spots.join(""), stroke, "stroke-width": width };
  };
}

/** Repeats a line that runs across the whole stone, every `gap` from the height `first`. */
function layered(line: string, first: number, gap: number, stroke: string, width: number): Grain {
  return (_, seed) => {
    const start = (n: number): string => `M${-30 * noise(n, seed)} ${first - n * gap}`;
    return {
      d: times(Math.ceil(450 / gap), (n) => start(n) + line).join(""),
      stroke,
      "stroke-width": width,
    };
  };
}

const DOT = "h.1";
const STRATUM = "l70-24 62-4 86-30 130-22";
const VEIN = "q50-90 110-130t130-170";
const FOSSIL = "a6 6 0 0 1 12 0 13 13 0 0 1-26 0 20 20 0 0 1 40 0 27 27 0 0 1-30 27";

const QUARTZ = [layered(VEIN, 150, 130, "#e6ddd3", 10), layered(VEIN, 180, 130, "#e6ddd3", 4)];
const SLATE = [layered("h110m26 0h70m22 0h120", -26, 24, "#627891", 5)];
const CHALK = [scattered("l7-3", 0.9, "#8f8a80", 11), scattered(DOT, 3, "#c0b69e", 8)];
const SANDSTONE = [
  layered(STRATUM, 40, 104, "#daa556", 28),
  layered(STRATUM, 72, 104, "#f9e6b6", 7),
  layered(STRATUM, 98, 104, "#cf9d52", 4),
  scattered(DOT, 1.2, "#b88a44", 7),
];
const LICHEN = [
  scattered("h.1m14-6h.1m2 16h.1", 0.9, "#c6ce98", 19),
  scattered("h.1m13 6h.1", 1.4, "#687c4a", 14),
];
const FOSSILS = [
  scattered("h.1m22 8h.1", 1, "#b4866f", 30),
  scattered(FOSSIL, 0.35, "#a26a54", 6),
  scattered("l14 26-10 18 16 22m-6-40l24 4", 0.45, "#8d604c", 4),
  scattered(DOT, 1, "#e2c2ac", 9),
];
const CRACKS = [
  scattered("l12 16-8 14 14 12", 0.8, "#5d5a52", 5),
  scattered(DOT, 2, "#a9ab8c", 12),
];
const TROWELLED = [scattered("m-24 6q22-26 52-14", 2, "#b3b0ab", 6), scattered(DOT, 2, "#fff", 9)];

const RUBBLE: Rock = { face: "#8a877a", shade: "#625f56", light: "#aeab9c", grain: CRACKS };

const ROCKS: Readonly<Record<string, Rock>> = {
  P: { face: "#857b80", shade: "#5f565e", light: "#b5acae", grain: QUARTZ },
  L: { face: "#8496a8", shade: "#586b80", light: "#b6c5d2", grain: SLATE },
  C: { face: "#ece5d2", shade: "#bdb195", light: "#fffdf4", grain: CHALK },
  W: { face: "#e8c882", shade: "#b8914c", light: "#fbebbd", grain: SANDSTONE },
  A: { face: "#909c70", shade: "#646f4c", light: "#c0c89c", grain: LICHEN },
  S: { face: "#bd917a", shade: "#8c604d", light: "#e2bea7", grain: FOSSILS },
  m: { face: "#e4e2de", shade: "#d0cdc8", light: "#e4e2de", grain: TROWELLED },
};

export function rockOf(type: string): Rock {
  return ROCKS[type] ?? RUBBLE;
}
