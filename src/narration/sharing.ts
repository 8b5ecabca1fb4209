// What players send to each other. None of it tells a move or any of the luck.
import type { Entry, Mode } from "../games/entry.ts";
import { counted, rankedFigure } from "./figures.ts";

export function streakPhrase(days: number): string {
  return `${counted(days, "day")} in a row`;
}

/** The result of a daily challenge, in two short lines. */
export function dailyReport({ title }: Entry, date: string, score: number, streak: number): string {
  const run = streak > 1 ? ` · ${streakPhrase(streak)}` : "";
  return `gridcade daily ${date}\n${title}: ${counted(score, "point")}${run}`;
}

/** Goes with a link to the same seed. `figure` is null for a game that has no rank. */
export function challengeText({ title }: Entry, mode: Mode, figure: number | null): string {
  const dare = figure === null ? "Try my game of" : `Beat my ${rankedFigure(mode, figure)} in`;
  return `${dare} ${title} (${mode.title}). You get the same luck.`;
}
