// The records of one mode as lines of text, for the full screen and for `gridcade stats`.
import type { Mode } from "../../games/entry.ts";
import { localDate } from "../../match/daily.ts";
import type { Result } from "../../match/result.ts";
import type { Bin, Place, Statistics } from "../../match/statistics.ts";
import { clockTime, counted, numeral, rankedFigure } from "../../narration/figures.ts";

const TREND_ROWS = 6;

function markOf(mode: Mode, figure: number): string {
  return mode.rankedBy === "time" ? clockTime(figure) : numeral(Math.round(figure));
}

const widest = (texts: readonly string[]): number => Math.max(...texts.map(({ length }) => length));

/** A line for each bin: where it starts, a bar, and its count. */
function histogramLines(mode: Mode, bins: readonly Bin[], width: number): string[] {
  const labelWidth = widest(bins.map(({ from }) => markOf(mode, from)));
  const most = Math.max(...bins.map(({ count }) => count));
  const room = width - labelWidth - numeral(most).length - " | ".length;
  return bins.map(({ from, count }) => {
    const bar = "#".repeat(Math.ceil(count * Math.min(1, room / most)));
    const tally = count > 0 ? `${bar} ${numeral(count)}` : "";
    return `${markOf(mode, from).padStart(labelWidth)} |${tally}`;
  });
}

/** A column for each of the latest games that fit: `o` at its figure, `-` at the running mean. */
function trendLines(mode: Mode, trend: Statistics["trend"], width: number): string[] {
  if (trend.length === 0) return [];
  const labelWidth = widest(
    trend.flatMap(({ figure, average }) => [markOf(mode, figure), markOf(mode, average)]),
  );
  const games = trend.slice(-(width - labelWidth - " |".length));
  const figures = games.flatMap(({ figure, average }) => [figure, average]);
  const [low, high] = [Math.min(...figures), Math.max(...figures)];
  const lastRow = high === low ? 0 : TREND_ROWS - 1;
  const rowOf = (figure: number): number =>
    Math.round(((high - figure) / (high - low || 1)) * lastRow);
  return Array.from({ length: lastRow + 1 }, (_, row) => {
    const label = row === 0 ? markOf(mode, high) : row === lastRow ? markOf(mode, low) : "";
    const marks = games.map(({ figure, average }) => {
      if (rowOf(figure) === row) return "o";
      return rowOf(average) === row ? "-" : " ";
    });
    return `${label.padStart(labelWidth)} |${marks.join("")}`.trimEnd();
  });
}

const FIGURE_WIDTH = 9;

export interface Section {
  readonly title: string;
  readonly lines: readonly string[];
}

/** "12 games played, 9 counted. Mean 84." */
export function summaryOf(mode: Mode, statistics: Statistics): string {
  const { played, mean, recentMean } = statistics;
  if (played === 0) return "No games played yet.";
  const ranked = mode.rankedBy === "nothing" ? "" : `, ${numeral(statistics.counted)} counted`;
  const average = mean === null ? "" : ` Mean ${rankedFigure(mode, Math.round(mean))}.`;
  const lately = recentMean === undefined ? "" : ` Last ten: ${Math.round(recentMean)}.`;
  return `${counted(played, "game")} played${ranked}.${average}${lately}`;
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
