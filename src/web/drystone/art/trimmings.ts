// What grows on the wall, lives in it, or is marked on it.
import { CELL, disc, noise, type Shape, times } from "./shape.ts";

/** A tuft of grass, as path data that goes on from its left foot. */
export const TUFT = "q-2-22-16-36 20 4 28 20 0-26 12-44 8 20 8 44 10-18 30-22q-16 18-18 38z";

function daisyArt(x: number, y: number): Shape[] {
  const petals = times(5, (n) =>
    disc(x + 11 * Math.sin(n * 1.257), y - 11 * Math.cos(n * 1.257), 8),
  );
  return [
    { d: petals.join(""), fill: "#fff" },
    { d: disc(x, y, 7), fill: "#ffbe2e" },
  ];
}

/** Moss over one whole row. */
export function mossArt(columns: number): Shape[] {
  const cushions = (y: number, radius: number): string =>
    times(Math.floor((columns * CELL) / 30), (n) =>
      disc(18 + n * 30, y + noise(n, 1) * 14, radius + noise(n, 2) * 11),
    ).join("");
  return [
    { d: `M4-4V-90H${columns * CELL - 4}V-4z`, fill: "#7cc03c90" },
    { d: cushions(-84, 17), fill: "#3f8a2c" },
    { d: cushions(-91, 14), fill: "#8cc845" },
    ...times(Math.floor(columns / 2), (n) => daisyArt(110 + n * 200, -94 + (n % 2) * 14)).flat(),
  ];
}

/** A gap that mortar would fill. */
export const MENDABLE_ART: readonly Shape[] = [
  { d: "M20-20V-80H80V-20z", fill: "#ffffffb0", stroke: "#3c4556", width: 5, dash: 10 },
  { d: "M50-66v32M34-50h32", stroke: "#3c4556", width: 9 },
];

export const MOUSE_ART: readonly Shape[] = [
  { d: disc(31, -52, 14) + disc(69, -52, 14), fill: "#a8907c" },
  { d: disc(31, -52, 8) + disc(69, -52, 8), fill: "#f3b3a6" },
  { d: "M28 0q-4-50 22-50T72 0z", fill: "#a8907c" },
  { d: "M42-31h.1m16 0h.1M50-20h.1", stroke: "#1b1740", width: 8 },
];
