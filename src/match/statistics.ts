import type { GameInfo, Mode } from "../games/entry.ts";
import { counts, type Result } from "./result.ts";

const PLACES = 10;
const TREND_GAMES = 100;
const TREND_WINDOW = 10;

/** A place among the best. A preset score has no result, and no replay. */
export interface Place {
  readonly figure: number;
  readonly result: Result | null;
}

/** The results from `from` up to, but not including, `to`. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

export interface Statistics {
  /** All finished games, practice too. The rest is of the games that count. */
  readonly played: number;
  readonly counted: number;
  readonly mean: number | null;
  /** Where the score is mostly luck, a high score says little, and the mean of the last ten more. */
  readonly recentMean?: number;
  readonly best: readonly Place[];
  readonly histogram: readonly Bin[];
  /** The latest games, earliest first, each with the mean of the ten up to it. */
  readonly trend: readonly { readonly figure: number; readonly average: number }[];
  /** The latest finished games, practice too, latest first. */
  readonly recent: readonly Result[];
}

const meanOf = (figures: readonly number[]): number =>
  figures.reduce((sum, figure) => sum + figure, 0) / figures.length;

/** Up to about ten bins, whose width is 1, 2 or 5 times a power of ten, times `unit`. */
export function histogramOf(figures: readonly number[], unit = 1): Bin[] {
  if (figures.length === 0) return [];
  const low = figures.reduce((a, b) => Math.min(a, b));
  const high = figures.reduce((a, b) => Math.max(a, b));
  const rough = Math.max(1, (high - low) / unit / 10);
  const power = 10 ** Math.floor(Math.log10(rough));
  const width = unit * power * ([1, 2, 5].find((step) => step * power >= rough) ?? 10);
  const first = Math.floor(low / width);
  return Array.from({ length: Math.floor(high / width) - first + 1 }, (_, bin) => ({
    from: (first + bin) * width,
    to: (first + bin + 1) * width,
    count: figures.filter((figure) => Math.floor(figure / width) === first + bin).length,
  }));
}

/** `results` are all the player's, earliest first. */
export function statisticsOf(results: readonly Result[], entry: GameInfo, mode: Mode): Statistics {
  const played = results.filter((result) => result.game === entry.id && result.mode === mode.id);
  const counted = played.filter(counts);
  // A mode without ranks still has scores to chart, but a puzzle's and a game for two's say nothing.
  const figures =
    mode.rankedBy === "nothing"
      ? played.filter(({ puzzle, seating }) => !puzzle && !seating).map(({ score }) => score)
      : counted.map(({ figure }) => figure);
  const preset = mode.presetScore === undefined ? [] : [{ figure: mode.presetScore, result: null }];
  const places: Place[] = [
    ...preset,
    ...counted.map((result) => ({ figure: result.figure, result })),
  ];
  const isTime = mode.rankedBy === "time";
  const trendStart = Math.max(0, figures.length - TREND_GAMES);
  return {
    played: played.length,
    counted: counted.length,
    mean: figures.length > 0 ? meanOf(figures) : null,
    ...(mode.starsBy && figures.length > 0 && { recentMean: meanOf(figures.slice(-TREND_WINDOW)) }),
    best: places
      .sort((a, b) => (isTime ? a.figure - b.figure : b.figure - a.figure))
      .slice(0, PLACES),
    histogram: histogramOf(figures, isTime ? entry.clock?.framesASecond : 1),
    trend: figures.slice(trendStart).map((figure, n) => {
      const end = trendStart + n + 1;
      return { figure, average: meanOf(figures.slice(Math.max(0, end - TREND_WINDOW), end)) };
    }),
    recent: played.slice(-PLACES).reverse(),
  };
}
