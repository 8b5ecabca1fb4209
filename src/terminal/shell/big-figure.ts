import type { Canvas, Point } from "./canvas.ts";
import { GOLD, type Style } from "./style.ts";

const SIGNS = "0123456789,.:";

/** The signs side by side, with a bar between each two. */
const FONT = [
  "###|## |###|###|# #|###|###|###|###|###| | | ",
  "# #| # |  #|  #|# #|#  |#  |  #|# #|# #| | |#",
  "# #| # |###| ##|###|###|###|  #|###|###| | | ",
  "# #| # |#  |  #|  #|  #|# #|  #|# #|  #| | |#",
  "###|###|###|###|  #|###|###|  #|###|###|,|#| ",
].map((row) => row.split("|"));

/** In colour, the strokes are solid. */
const STROKE: Style = { colour: GOLD.colour, ground: GOLD.colour };

/** A score or a time, writ large. One that would not fit in `room` columns is written as it is. */
export function drawBigFigure(canvas: Canvas, at: Point, figure: string, room: number): void {
  const lines = FONT.map((row) => [...figure].map((sign) => row[SIGNS.indexOf(sign)]).join(" "));
  const fits = lines.every(({ length }) => length <= room);
  canvas.art(at.x, at.y, fits ? lines : [figure], GOLD, { "#": STROKE });
}
