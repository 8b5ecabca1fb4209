// A game's picture and title colour, wherever they are shown outside the game.
import type { Canvas, Size } from "./canvas.ts";
import type { GameUi } from "./game-ui.ts";
import type { Style } from "./style.ts";

export function titleStyleOf({ colour }: GameUi): Style {
  return { colour, isBold: true };
}

export function pictureSizeOf({ art }: GameUi): Size {
  return { width: Math.max(0, ...art.map((line) => line.length)), height: art.length };
}

/** Draws it from row `y` down, in the middle of the canvas or of some of its columns. */
export function drawPicture(
  canvas: Canvas,
  y: number,
  ui: GameUi,
  { x, width } = { x: 0, width: canvas.width },
): void {
  const left = x + Math.floor((width - pictureSizeOf(ui).width) / 2);
  canvas.art(left, y, ui.art, { colour: ui.colour }, ui.inks);
}
