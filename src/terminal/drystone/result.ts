// What stands beside the wall once the game is over.
import type { DrystoneView } from "../../games/drystone/types.ts";
import type { Mode } from "../../games/entry.ts";
import { drystoneNarrator } from "../../narration/drystone.ts";
import { numeral } from "../../narration/figures.ts";
import type { Canvas } from "../shell/canvas.ts";
import { FAINT, GOLD, GOOD, STRONG } from "../shell/style.ts";
import { drawBigFigure, wrap } from "../shell/text.ts";
import { WOOD } from "./grains.ts";
import { type Layout, PANEL_WIDTH } from "./layout.ts";
import { timeOf } from "./panels.ts";

/** What the game is ranked by, in the place of the running figures. */
export function drawFinalFigure(
  canvas: Canvas,
  { leftPanel, turf }: Layout,
  view: DrystoneView,
  { rankedBy }: Mode,
): void {
  const [label, figure] =
    rankedBy === "time" && view.won ? timeOf(view) : ["SCORE", numeral(view.score)];
  canvas.write(leftPanel, turf - 14, label, FAINT);
  drawBigFigure(canvas, { x: leftPanel, y: turf - 12 }, figure, PANEL_WIDTH);
}

/** It takes the place of the plank and the legend, so that the wall stays in sight. */
export function drawResult(canvas: Canvas, layout: Layout, view: DrystoneView): void {
  const x = layout.rightPanel;
  let y = layout.turf - 18;
  for (const line of wrap(drystoneNarrator.verdict(view), PANEL_WIDTH)) {
    canvas.write(x, y++, line, view.won ? GOOD : GOLD);
  }
  canvas.write(x, y++, "-".repeat(PANEL_WIDTH), WOOD);
  const score = { label: "Score", value: numeral(view.score) };
  for (const fact of [score, ...drystoneNarrator.facts(view)]) {
    canvas.write(x, y, fact.label, FAINT);
    canvas.flushRight(y++, fact.value, fact === score ? GOLD : STRONG, x + PANEL_WIDTH);
  }
  canvas.write(x, y, "-".repeat(PANEL_WIDTH), WOOD);
}
