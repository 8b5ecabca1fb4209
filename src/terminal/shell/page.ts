import type { Area, Canvas } from "./canvas.ts";
import type { GameUi } from "./game-ui.ts";
import { drawPicture, pictureSizeOf, titleStyleOf } from "./picture.ts";
import type { Style } from "./style.ts";

/** The columns of a page that its text may use, right of the picture. */
export const COLUMN = { x: 34, width: 42 };

const FRAME: Area = { x: 1, y: 1, width: 78, height: 21 };

/** @param marks The characters of the corners, of the top and bottom, and of the sides. */
export function drawFrame(canvas: Canvas, area: Area, style: Style, marks = "+-|"): void {
  const [corner = "", across = "", side = ""] = marks;
  const edge = corner + across.repeat(area.width - 2) + corner;
  const sides = new Array<string>(area.height - 2).fill(side + " ".repeat(area.width - 2) + side);
  canvas.art(area.x, area.y, [edge, ...sides, edge], style);
}

export function drawPageFrame(canvas: Canvas, ui: GameUi, heading: string): void {
  drawFrame(canvas, FRAME, { colour: ui.colour });
  canvas.centre(FRAME.y, `  ${heading}  `, titleStyleOf(ui));
}

/** The setting of a page about a game: a frame with a heading, and the game's picture on the left. */
export function drawPage(canvas: Canvas, ui: GameUi, heading: string): void {
  const top = FRAME.y + Math.floor((FRAME.height - pictureSizeOf(ui).height) / 2);
  drawPageFrame(canvas, ui, heading);
  drawPicture(canvas, top, ui, { x: FRAME.x, width: COLUMN.x - FRAME.x });
}
