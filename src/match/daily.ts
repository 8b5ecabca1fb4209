import * as v from "valibot";
import { quote, ValueError } from "../engine/errors.ts";

const DAY = 86_400_000;

/** Dates are counted in UTC, where no day is longer or shorter than another. */
export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

function isDate(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && daysAfter(text, 0) === text
  );
}

export const DATE = v.pipe(v.string(), v.check(isDate));

/** The date on the player's own calendar at a moment. */
export function localDate(time: number): string {
  const moment = new Date(time);
  return new Date(time - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @throws ValueError if `date` is not one. */
export function dailySeed(date: string): string {
  if (!isDate(date)) throw new ValueError(`${quote(date)} is not a date. Write it as YYYY-MM-DD.`);
  return `daily-${date}`;
}

/** The date whose daily challenge has this seed, if any has. */
export function dateOfSeed(seed: string): string | undefined {
  const date = seed.replace(/^daily-/, "");
  return date !== seed && isDate(date) ? date : undefined;
}

/** The calendar days in a row that were played, up to today, or to yesterday while today is open. */
export function streakOf(played: ReadonlySet<string>, today: string): number {
  // After travelling west, the last day played can be tomorrow.
  const last = [1, 0, -1].map((days) => daysAfter(today, days)).find((date) => played.has(date));
  let streak = 0;
  while (last && played.has(daysAfter(last, -streak))) streak++;
  return streak;
}
