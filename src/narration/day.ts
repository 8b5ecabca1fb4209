// The daily challenges in words.
import type { Day, DayResult } from "../match/day.ts";
import { counted, numeral } from "./figures.ts";

const MOST_STARS = 3;

export function streakPhrase(days: number): string {
  return `${counted(days, "day")} in a row`;
}

/** "5 h 12 min". */
export function waitPhrase(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  return [hours > 0 && `${hours} h`, (minutes % 60 > 0 || hours === 0) && `${minutes % 60} min`]
    .filter(Boolean)
    .join(" ");
}

/** What a counted try came to. */
export function outcomeOf({ info, score = 0 }: DayResult): string {
  return info.isPuzzle ? "Solved" : counted(score, "point");
}

export function starRow(stars: number): string {
  return "★".repeat(stars).padEnd(MOST_STARS, "☆");
}

/** The whole day as a small picture. It tells no move, and none of the luck. */
export function dayReport({ date, results, streak }: Day): string {
  const lines = results.map(({ info, score, stars }) => {
    const mark = score === undefined ? "···" : stars === undefined ? " ✓ " : starRow(stars);
    const figure = score === undefined || info.isPuzzle ? "" : ` ${numeral(score)}`;
    return `${mark} ${info.title}${figure}`;
  });
  return [`gridcade daily ${date}`, ...lines, ...(streak > 1 ? [streakPhrase(streak)] : [])].join(
    "\n",
  );
}
