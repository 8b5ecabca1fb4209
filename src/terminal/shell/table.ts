// What the records, the leaderboard and the review have in common: ruled titles and striped rows.
import type { Area, Canvas } from "./canvas.ts";
import { type Colour, RULE, type Style } from "./style.ts";

type Row = Omit<Area, "height">;

const STRIPE: Colour = "#181e3c";
const CHOSEN: Colour = "#303c74";

/** A title, and a rule from it to the end of its row. */
export function drawRuledTitle(canvas: Canvas, row: Row, title: string, ink: Style): void {
  const end = canvas.write(row.x, row.y, `${title} `, ink);
  canvas.write(end, row.y, "-".repeat(Math.max(0, row.x + row.width - end)), RULE);
}

/** The ground of an empty list: every other row is lighter, to lead the eye across. */
export function drawStripes(canvas: Canvas, area: Area): void {
  for (let row = 0; row < area.height; row += 2) {
    canvas.fill({ ...area, y: area.y + row, height: 1 }, { ground: STRIPE });
  }
}

/** The ground of the chosen row. */
export function drawHighlight(canvas: Canvas, row: Row): void {
  canvas.fill({ ...row, height: 1 }, { ground: CHOSEN });
}
