// Charts made of plain characters.
import type { Mode } from "../../games/entry.ts";
import type { Bin, Statistics } from "../../match/statistics.ts";
import { clockTime, numeral } from "../../narration/figures.ts";

const TREND_ROWS = 6;

function markOf(mode: Mode, figure: number): string {
  return mode.rankedBy === "time" ? clockTime(figure) : numeral(Math.round(figure));
}

const widest = (texts: readonly string[]): number => Math.max(...texts.map(({ length }) => length));

/** A line for each bin: where it starts, a bar, and its count. */
export function histogramLines(mode: Mode, bins: readonly Bin[], width: number): string[] {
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
export function trendLines(mode: Mode, trend: Statistics["trend"], width: number): string[] {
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
