import type { Area, Canvas } from "./canvas.ts";
import { GOLD, type Style } from "./style.ts";
import { wrap } from "./wrap.ts";

/** As few lines as this width allows, as even as can be, so that no word is left alone. */
function balanced(text: string, width: number): string[] {
  const count = wrap(text, width).length;
  let narrow = Math.ceil(text.length / count);
  while (narrow < width && wrap(text, narrow).length > count) narrow++;
  return wrap(text, Math.min(narrow, width));
}

/** A sentence over whatever is in row `y`. One too long for it starts in the row above. */
export function drawCaption(canvas: Canvas, y: number, text: string, style: Style = GOLD): Area {
  const lines = balanced(text, canvas.width);
  const area = { x: 0, y: y + 1 - lines.length, width: canvas.width, height: lines.length };
  canvas.fill(area);
  for (const [row, line] of lines.entries()) canvas.centre(area.y + row, line, style);
  return area;
}
