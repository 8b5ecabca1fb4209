// The records of one mode as plain lines, for the full screen and for `gridcade stats`.
import type { Mode } from "../../games/entry.ts";
import { localDate } from "../../match/daily.ts";
import type { Result } from "../../match/result.ts";
import type { Place, Statistics } from "../../match/statistics.ts";
import { counted, numeral, rankedFigure } from "../../narration/figures.ts";
import { histogramLines, trendLines } from "./charts.ts";

const FIGURE_WIDTH = 9;

export interface Section {
  readonly title: string;
  readonly lines: readonly string[];
}

/** "12 games played, 9 counted. Mean 84." */
export function summaryOf(mode: Mode, statistics: Statistics): string {
  const { played, mean } = statistics;
  if (played === 0) return "No games played yet.";
  const ranked = mode.rankedBy === "nothing" ? "" : `, ${numeral(statistics.counted)} counted`;
  const average = mean === null ? "" : ` Mean ${rankedFigure(mode, Math.round(mean))}.`;
  return `${counted(played, "game")} played${ranked}.${average}`;
}

/** A name comes last, so that no character of any width can push a column aside. */
function placeLine(mode: Mode, { figure, result }: Place, index: number): string {
  const about = result ? [localDate(result.finishedAt), result.name ?? ""] : ["the score to beat"];
  const rank = String(index + 1).padStart(2);
  return [rank, rankedFigure(mode, figure).padStart(FIGURE_WIDTH), ...about].join("  ").trimEnd();
}

function recentLine(mode: Mode, { figure, score, finishedAt, daily, practice }: Result): string {
  const unranked = mode.rankedBy === "time" ? "no time" : numeral(score);
  const outcome = figure === null ? unranked : rankedFigure(mode, figure);
  const kind = [daily && "daily", practice && "practice"].filter(Boolean).join(", ");
  return `    ${outcome.padStart(FIGURE_WIDTH)}  ${localDate(finishedAt)}  ${kind}`.trimEnd();
}

/** The lists have a line for each of `best` and `recent`. The charts keep within `chartWidth`. */
export function sectionsOf(
  mode: Mode,
  { best, recent, histogram, trend }: Statistics,
  chartWidth: number,
): Record<"best" | "recent" | "histogram" | "trend", Section> {
  return {
    best: { title: "Best", lines: best.map((place, index) => placeLine(mode, place, index)) },
    recent: { title: "Latest", lines: recent.map((result) => recentLine(mode, result)) },
    histogram: {
      title: mode.rankedBy === "time" ? "Games by time" : "Games by score",
      lines: histogramLines(mode, histogram, chartWidth),
    },
    trend: { title: "Trend (o game, - mean of ten)", lines: trendLines(mode, trend, chartWidth) },
  };
}
