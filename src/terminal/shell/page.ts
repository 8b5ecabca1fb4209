import type { Area, Canvas, Size } from "./canvas.ts";
import type { Face } from "./face.ts";
import type { Style } from "./style.ts";

/** The columns of a page that its text may use, right of the picture. */
export const COLUMN = { x: 34, width: 42 };

const FRAME: Area = { x: 1, y: 1, width: 78, height: 21 };

export function artSizeOf({ art }: Face): Size {
  return { width: Math.max(0, ...art.map((line) => line.length)), height: art.length };
}

/** @param marks The characters of the corners, of the top and bottom, and of the sides. */
export function drawFrame(canvas: Canvas, area: Area, style: Style, marks = "+-|"): void {
  const [corner = "", across = "", side = ""] = marks;
  const edge = corner + across.repeat(area.width - 2) + corner;
  const sides = new Array<string>(area.height - 2).fill(side + " ".repeat(area.width - 2) + side);
  canvas.art(area.x, area.y, [edge, ...sides, edge], style);
}

export function drawPageFrame(canvas: Canvas, { colour }: Face, heading: string): void {
  drawFrame(canvas, FRAME, { colour });
  canvas.centre(FRAME.y, `  ${heading}  `, { colour, isBold: true });
}

/** The setting of a page about a game: a frame with a heading, and the game's picture on the left. */
export function drawPage(canvas: Canvas, face: Face, heading: string): void {
  const style = { colour: face.colour };
  const { width, height } = artSizeOf(face);
  drawPageFrame(canvas, face, heading);
  const x = Math.floor((FRAME.x + COLUMN.x - width) / 2);
  canvas.art(x, FRAME.y + Math.floor((FRAME.height - height) / 2), face.art, style, face.inks);
}
