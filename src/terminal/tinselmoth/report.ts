// The end of a game: the Escape Report, the verdict and what the score is made of.
import { scoreLines } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { scoreLineLabel, tinselmothNarrator } from "../../narration/tinselmoth.ts";
import type { Canvas } from "../shell/canvas.ts";
import { GOLD, TEXT, WARNING } from "../shell/style.ts";
import { COLOURS } from "./colours.ts";
import { drawMoth, MOTH_WIDTH } from "./moth.ts";

/** It ends above the stars on the roofs. */
const TALLY = { x: 28, width: 22, bottom: 6 } as const;

export function escapeReport({ escapes }: TinselmothView): string[] {
  const entries = escapes.map(({ round, house }) => `Round ${round}: house ${house}`);
  return [
    "+--- ESCAPE REPORT ---+",
    ...(entries.length > 0 ? entries : ["No house robbed"]).map(
      (entry) => `| ${entry.padEnd(20)}|`,
    ),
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

export function drawReport(canvas: Canvas, view: TinselmothView): void {
  escapeReport(view).forEach((line, down) => {
    canvas.write(1, 2 + down, line, view.escapes.length > 0 ? WARNING : COLOURS.safe);
  });
  const verdict = tinselmothNarrator.verdict(view).toUpperCase();
  if (view.saved) canvas.centre(1, `* ${verdict} *`, COLOURS.safe, TALLY);
  else canvas.centre(1, verdict, WARNING, TALLY);
  scoreTally(view).forEach((line, down, lines) => {
    const top = Math.min(3, TALLY.bottom + 1 - lines.length);
    canvas.write(TALLY.x, top + down, line, down === lines.length - 1 ? GOLD : TEXT);
  });
  drawMoth(canvas, canvas.width - MOTH_WIDTH - 2, 1, view.saved ? "dazzled" : "gleeful");
}
