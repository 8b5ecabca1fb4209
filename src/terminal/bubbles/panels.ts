// What stands to the left and right of the board.
import { squaresOf } from "../../games/bubbles/outlook.ts";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { bubblesNarrator } from "../../narration/bubbles.ts";
import { numeral } from "../../narration/figures.ts";
import type { Canvas } from "../shell/canvas.ts";
import { FAINT, GOLD, STRONG, TEXT } from "../shell/style.ts";
import { wrap } from "../shell/wrap.ts";
import { fishFor, heatMark, INKS, MARKS, type Mark, SEABED, WATER } from "./art.ts";
import { POP_TIME, popIn } from "./marks.ts";

const LEFT = 3;
const RIGHT = { x: 61, width: 17 };

/** The score counts up while the bubbles pop. */
export function drawFigures(canvas: Canvas, view: BubblesView, sinceMove: number): void {
  const points = popIn(view)?.points ?? 0;
  const uncounted = Math.round(points * Math.max(0, 1 - sinceMove / POP_TIME));
  canvas.write(LEFT, 3, "SCORE", FAINT);
  const afterScore = canvas.write(LEFT, 4, numeral(view.score - uncounted), STRONG);
  if (points > 0) canvas.write(afterScore + 2, 4, `+${numeral(points)}`, GOLD);

  const fish = fishFor(view.multiplier);
  canvas.write(LEFT, 6, "MULTIPLIER", FAINT);
  canvas.write(LEFT, 7, `x${view.multiplier}`, view.multiplier > 1 ? GOLD : STRONG);
  canvas.art(LEFT + 4, 7, fish.lines, fish.style);

  canvas.write(LEFT, 9, "MOVES", FAINT);
  canvas.write(LEFT, 10, numeral(view.turn), STRONG);
  canvas.art(LEFT - 1, 14, SEABED, WATER, INKS);
}

/** It names a mark only once the board can have it. */
export function drawLegend(canvas: Canvas, view: BubblesView, showsHeat: boolean): void {
  const entries: [Mark, string][] = [
    [MARKS.bubble, "bubble"],
    [MARKS.wouldPop, "would pop"],
  ];
  const squares = squaresOf(view);
  if (view.nextBlocker) entries.push([MARKS.nextBlocker, "next blocker"]);
  if (squares.some(({ content }) => content === "blocker"))
    entries.push([MARKS.blocker, "blocker"], [MARKS.lastBlocker, "last blocker"]);
  if (showsHeat) entries.push([heatMark(1), "best; 0 worst"]);
  else if (squares.some(({ content, isLive }) => content === "empty" && !isLive))
    entries.push([MARKS.deadEmpty, "no line fits"]);
  entries.forEach(([{ lines, style }, meaning], index) => {
    canvas.art(RIGHT.x, 3 + index * 3, lines, style);
    canvas.write(RIGHT.x + 5, 3 + index * 3, meaning, FAINT);
  });
}

/** It takes the legend's place, and leaves the board in sight. */
export function drawResult(canvas: Canvas, view: BubblesView): void {
  canvas.write(RIGHT.x, 3, "GAME OVER", GOLD);
  wrap(`${bubblesNarrator.verdict(view)}.`, RIGHT.width).forEach((line, row) => {
    canvas.write(RIGHT.x, 5 + row, line, TEXT);
  });
  const facts = [{ label: "Score", value: numeral(view.score) }, ...bubblesNarrator.facts(view)];
  facts.forEach(({ label, value }, row) => {
    const afterLabel = canvas.write(RIGHT.x, 9 + row * 2, label, FAINT);
    const padded = value.padStart(RIGHT.width - label.length);
    canvas.write(afterLabel, 9 + row * 2, padded, row === 0 ? GOLD : STRONG);
  });
}
