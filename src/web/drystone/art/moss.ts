import { CELL, disc, noise, type Shape, times } from "./shape.ts";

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
