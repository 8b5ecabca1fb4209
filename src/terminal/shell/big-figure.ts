import type { Canvas, Point } from "./canvas.ts";
import { GOLD, SOLID_GOLD } from "./style.ts";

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

/** A score or a time, writ as large as `room` columns allow. */
export function drawBigFigure(canvas: Canvas, at: Point, figure: string, room: number): void {
  const fits = (lines: readonly string[]): boolean => lines.every(({ length }) => length <= room);
  const lines = [3, 2, 1].map((middle) => linesOf(figure, middle)).find(fits);
  canvas.art(at.x, at.y, lines ?? [figure], GOLD, { "#": SOLID_GOLD });
}
