// A game's picture and title colour, wherever they are shown outside the game.
import type { Canvas, Size } from "./canvas.ts";
import type { Face } from "./face.ts";
import type { Style } from "./style.ts";

export function titleStyleOf({ colour }: Face): Style {
  return { colour, isBold: true };
}

export function pictureSizeOf({ art }: Face): Size {
  return { width: Math.max(0, ...art.map((line) => line.length)), height: art.length };
}

/** Draws it from row `y` down, in the middle of the canvas or of some of its columns. */
export function drawPicture(
  canvas: Canvas,
  y: number,
  face: Face,
  { x, width } = { x: 0, width: canvas.width },
): void {
  const left = x + Math.floor((width - pictureSizeOf(face).width) / 2);
  canvas.art(left, y, face.art, { colour: face.colour }, face.inks);
}
