// Text that needs laying out: wrapped, clipped, as a caption, or in large digits.

import { numeral } from "../../narration/figures.ts";
import type { Fact } from "../../narration/narrator.ts";
import { type Area, type Canvas, glyphsOf, type Point, widthOf } from "./canvas.ts";
import { FAINT, GOLD, SOLID_GOLD, STRONG, type Style } from "./style.ts";

/** A text as lines of at most this width, broken between words. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** As much of a text's start as fits in this width. */
export function clip(text: string, width: number): string {
  const glyphs = glyphsOf(text);
  while (widthOf(glyphs.join("")) > width) glyphs.pop();
  return glyphs.join("");
}

/** As few lines as this width allows, as even as can be, so that no word is left alone. */
function balanced(text: string, width: number): string[] {
  const count = wrap(text, width).length;
  let narrow = Math.ceil(text.length / count);
  while (narrow < width && wrap(text, narrow).length > count) narrow++;
  return wrap(text, Math.min(narrow, width));
}

/** Writes a sentence over row `y`. If it needs more lines, it starts in the rows above. */
export function drawCaption(canvas: Canvas, y: number, text: string, style: Style = GOLD): Area {
  const lines = balanced(text, canvas.width);
  const area = { x: 0, y: y + 1 - lines.length, width: canvas.width, height: lines.length };
  canvas.fill(area);
  for (const [row, line] of lines.entries()) canvas.centre(area.y + row, line, style);
  return area;
}

const SIGNS = "0123456789,.:";

/** The signs side by side, with a bar between each two. */
const FONT = [
  "###|## |###|###|# #|###|###|###|###|###| | | ",
  "# #| # |  #|  #|# #|#  |#  |  #|# #|# #| | |#",
  "# #| # |###| ##|###|###|###|  #|###|###| | | ",
  "# #| # |#  |  #|  #|  #|# #|  #|# #|  #| | |#",
  "###|###|###|###|  #|###|###|  #|###|###|,|#| ",
].map((row) => row.split("|"));

/** A digit grows wider by its middle column. */
function linesOf(figure: string, middle: number): string[] {
  const widened = (part = ""): string =>
    part.replace(/(?<=.).(?=.)/, (mark) => mark.repeat(middle));
  return FONT.map((row) => [...figure].map((sign) => widened(row[SIGNS.indexOf(sign)])).join(" "));
}

/** Draws a score or a time as large as `room` columns allow. */
export function drawBigFigure(canvas: Canvas, at: Point, figure: string, room: number): void {
  const fits = (lines: readonly string[]): boolean => lines.every(({ length }) => length <= room);
  const lines = [3, 2, 1].map((middle) => linesOf(figure, middle)).find(fits);
  canvas.art(at.x, at.y, lines ?? [figure], GOLD, { "#": SOLID_GOLD });
}

/** The score and the other figures of a result: labels on the left, values on the right. */
export function drawFacts(
  canvas: Canvas,
  { x, y, width }: Omit<Area, "height">,
  score: number,
  facts: readonly Fact[],
  rowsEach: number,
): void {
  [{ label: "Score", value: numeral(score) }, ...facts].forEach(({ label, value }, index) => {
    canvas.write(x, y + index * rowsEach, label, FAINT);
    canvas.flushRight(y + index * rowsEach, value, index === 0 ? GOLD : STRONG, x + width);
  });
}

/** Not every terminal's font has a multiplication sign. */
export const inAscii = (text: string): string => text.replaceAll("×", "x");
