// What is drawn of a game outside its own screen: its title, its picture, and a framed page.

import type { Match } from "../../match/match.ts";
import { hasGrade } from "../../narration/standing.ts";
import { type Area, type Canvas, type Size, widthOf } from "./canvas.ts";
import type { GameUi } from "./game-ui.ts";
import { FAINT, type Style, TEXT } from "./style.ts";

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

/** Draws the game's title, its mode and the labels. A label with no room left starts the next row. */
export function drawHeading(
  canvas: Canvas,
  ui: GameUi,
  match: Match,
  labels: readonly string[],
): void {
  const afterTitle = canvas.write(1, 0, match.entry.title.toUpperCase(), titleStyleOf(ui));
  const mode = hasGrade(match.entry, match.options) ? `  ${match.mode.id}  ` : "  ";
  let x = canvas.write(afterTitle, 0, mode, FAINT);
  let y = 0;
  for (const label of labels) {
    const end = x + widthOf(label) + 1;
    const room = canvas.row(y).slice(x, end);
    if (end > canvas.width || room.some(({ glyph }) => glyph !== " ")) [x, y] = [1, y + 1];
    x = canvas.write(x, y, `${label} `, TEXT) + 1;
  }
}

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
