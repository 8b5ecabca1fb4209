import type { Area, Canvas } from "./canvas.ts";
import { GOLD, type Style } from "./style.ts";
import { wrap } from "./wrap.ts";

/** A sentence over whatever is in row `y`. One too long for it starts in the row above. */
export function drawCaption(canvas: Canvas, y: number, text: string, style: Style = GOLD): Area {
  const lines = wrap(text, canvas.width);
  const area = { x: 0, y: y + 1 - lines.length, width: canvas.width, height: lines.length };
  canvas.fill(area);
  for (const [row, line] of lines.entries()) canvas.centre(area.y + row, line, style);
  return area;
}
