// What the Tinselmoth adds to the street: the rounds' marks, the die, and the Escape Report.
import type { Selection } from "../../boards/presenter.ts";
import { shownReveal, shownRound } from "../../boards/tinselmoth.ts";
import { itemAt } from "../../engine/item-at.ts";
import { giftOf, roundsOf, scoreLines } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import {
  catchesSentence,
  giftSentence,
  rewardWarning,
  scoreLineLabel,
  tinselmothNarrator,
} from "../../narration/tinselmoth.ts";
import { promptRow } from "../boards/board.ts";
import { COLOURS, drawMoth, MOTH_WIDTH } from "../boards/street-art.ts";
import type { Canvas } from "../shell/canvas.ts";
import { FAINT, GOLD, STRONG, TEXT, WARNING } from "../shell/style.ts";
import { wrap } from "../shell/text.ts";

const ROUND_MARKS = { caught: "*", robbed: "X", now: "?", unplayed: "." } as const;

const PIPS = [
  ["     ", "  o  ", "     "],
  ["    o", "     ", "o    "],
  ["    o", "  o  ", "o    "],
  ["o   o", "     ", "o   o"],
  ["o   o", "  o  ", "o   o"],
  ["o   o", "o   o", "o   o"],
];

const DIE = { x: 43, y: 1 };
const NEWS = { x: 54, y: 2, width: 25 };

const TALLY = { x: 28, y: 3, width: 22 };

export function escapeReport({ escapes }: TinselmothView): string[] {
  const entries = escapes.map(({ round, house }) => `Round ${round}: house ${house}`);
  const rows = entries.length > 0 ? entries : ["No house robbed"];
  return [
    "+--- ESCAPE REPORT ---+",
    ...rows.map((row) => `| ${row.padEnd(20)}|`),
    "+---------------------+",
  ];
}

/** A line for each thing that scored, and last their sum. */
export function scoreTally(view: TinselmothView): string[] {
  const line = (label: string, points: number): string =>
    label + String(points).padStart(TALLY.width - label.length);
  const scored = scoreLines(view).filter(({ count }) => count > 0);
  return [
    ...scored.map((each) => line(scoreLineLabel(each), each.points)),
    line("Score", view.score),
  ];
}

function drawReport(canvas: Canvas, view: TinselmothView): void {
  canvas.art(1, 2, escapeReport(view), view.escapes.length > 0 ? WARNING : COLOURS.safe);
  const verdict = tinselmothNarrator.verdict(view).toUpperCase();
  if (view.saved) canvas.centre(1, `* ${verdict} *`, COLOURS.safe, TALLY);
  else canvas.centre(1, verdict, WARNING, TALLY);
  canvas.centre(2, catchesSentence(view), TEXT, TALLY);
  scoreTally(view).forEach((line, down, lines) => {
    canvas.write(TALLY.x, TALLY.y + down, line, down === lines.length - 1 ? GOLD : TEXT);
  });
  drawMoth(canvas, canvas.width - MOTH_WIDTH - 2, 1, view.saved ? "dazzled" : "gleeful");
}

function drawDie(canvas: Canvas, view: TinselmothView): void {
  const sides = itemAt(PIPS, view.die - 1).map((pips) => `| ${pips} |`);
  canvas.art(DIE.x, DIE.y, [".-------.", ...sides, "'-------'"], TEXT, { o: GOLD });
  const giftInk = view.tailwind ? COLOURS.wind : giftOf(view.die) ? GOLD : FAINT;
  const clue = view.clue ? tinselmothNarrator.sentence({ type: "clue", ...view.clue }, view) : "";
  let row = view.clue && view.tailwind ? NEWS.y - 1 : NEWS.y;
  for (const [text, ink] of [
    [`The die shows ${view.die}.`, TEXT],
    [giftSentence(view), giftInk],
    [clue, STRONG],
  ] as const) {
    for (const line of wrap(text, NEWS.width)) canvas.write(NEWS.x, row++, line, ink);
  }
}

export function drawScenery(canvas: Canvas, view: TinselmothView, selection: Selection): void {
  const round = shownRound(view, selection);
  const marks = roundsOf(view).map((how, index) => ROUND_MARKS[index < round ? how : "unplayed"]);
  canvas.art(58, 0, [marks.join(" ")], FAINT, { "*": COLOURS.safe, X: WARNING, "?": GOLD });
  if (view.over) drawReport(canvas, view);
  else if (shownReveal(view, selection))
    canvas.centre(promptRow(canvas) + 1, rewardWarning(view), TEXT);
  else {
    drawDie(canvas, view);
    canvas.write(41, promptRow(canvas), "Bag:", FAINT);
  }
}
