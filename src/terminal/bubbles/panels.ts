// What stands to the left and right of the board.
import { squaresOf } from "../../games/bubbles/outlook.ts";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { bubblesNarrator } from "../../narration/bubbles.ts";
import { numeral } from "../../narration/figures.ts";
import type { Canvas } from "../shell/canvas.ts";
import { FAINT, GOLD, STRONG, TEXT } from "../shell/style.ts";
import { drawBigFigure, wrap } from "../shell/text.ts";
import { fishFor, heatMark, MARKS, type Mark, SEABED, SEABED_INKS, WATER } from "./art.ts";
import { type Moment, POP_TIME, popIn } from "./marks.ts";

const LEFT = 3;
const LEFT_WIDTH = 17;
const LEGEND_ENTRIES = 6;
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
}

export function drawSeabed(canvas: Canvas): void {
  canvas.art(LEFT - 1, 14, SEABED, WATER, SEABED_INKS);
}

/** A mark is named only once the board can have it. Of too many, the plainest go first. */
export function drawLegend(
  canvas: Canvas,
  view: BubblesView,
  { cursor, hint, goal, showsHeat }: Moment,
): void {
  const squares = squaresOf(view);
  const hasBlocker = squares.some(({ content }) => content === "blocker");
  const hasDeadSquare = squares.some(({ content, isLive }) => content === "empty" && !isLive);
  const entries: [isShown: boolean, Mark, meaning: string][] = [
    [true, MARKS.bubble, "bubble"],
    [cursor !== null, MARKS.wouldPop, "would pop"],
    [hasBlocker, MARKS.blocker, "blocker"],
    [hasBlocker, MARKS.lastBlocker, "last blocker"],
    [Boolean(view.nextBlocker), MARKS.nextBlocker, "next blocker"],
    [hasDeadSquare && !showsHeat, MARKS.deadEmpty, "no line fits"],
    [Boolean(hint ?? goal), MARKS.advised, cursor ? "play here" : "this move"],
    [showsHeat, heatMark(1), "best, 0 worst"],
  ];
  const shown = entries.filter(([isShown]) => isShown).slice(-LEGEND_ENTRIES);
  shown.forEach(([, { lines, style }, meaning], index) => {
    canvas.art(RIGHT.x, 3 + index * 3, lines, style);
    canvas.write(RIGHT.x + 5, 3 + index * 3, meaning, FAINT);
  });
}

/** It takes the place of the figures and the legend, and leaves the board in sight. */
export function drawResult(canvas: Canvas, view: BubblesView): void {
  canvas.write(LEFT, 3, "SCORE", FAINT);
  drawBigFigure(canvas, { x: LEFT, y: 5 }, numeral(view.score), LEFT_WIDTH);
  canvas.write(RIGHT.x, 3, "GAME OVER", GOLD);
  wrap(`${bubblesNarrator.verdict(view)}.`, RIGHT.width).forEach((line, row) => {
    canvas.write(RIGHT.x, 5 + row, line, TEXT);
  });
  const facts = [{ label: "Score", value: numeral(view.score) }, ...bubblesNarrator.facts(view)];
  facts.forEach(({ label, value }, row) => {
    canvas.write(RIGHT.x, 9 + row * 2, label, FAINT);
    canvas.flushRight(9 + row * 2, value, row === 0 ? GOLD : STRONG, RIGHT.x + RIGHT.width);
  });
}
