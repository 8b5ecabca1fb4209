import { FRAMES_A_SECOND } from "../games/drystone/info.ts";
import type { Mode } from "../games/entry.ts";
import { measureOf } from "../games/stars.ts";

/** "2,457". Written out, because loading a locale would delay the first frame. */
export function numeral(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 line", "2 lines". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

/** Frames as "1:05". */
export function clockTime(frames: number): string {
  const seconds = Math.floor(frames / FRAMES_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Frames still to go, rounded up so that the clock reads 0:00 at the end and no sooner. */
export function timeLeft(frames: number): string {
  return clockTime(frames + FRAMES_A_SECOND - 1);
}

/** Frames as "1:05.25". */
export function exactTime(frames: number): string {
  const hundredths = Math.floor(((frames % FRAMES_A_SECOND) * 100) / FRAMES_A_SECOND);
  return `${clockTime(frames)}.${String(hundredths).padStart(2, "0")}`;
}

/** A score or a time, as the mode is ranked. */
export function rankedFigure(mode: Mode, figure: number): string {
  return mode.rankedBy === "time" ? exactTime(figure) : numeral(figure);
}

/** A mark for a star: "130", "2:00" or "92%". */
export function markText(mode: Mode, mark: number): string {
  const measure = measureOf(mode);
  if (measure === "time") return clockTime(mark);
  return measure === "accuracy" ? `${mark}%` : numeral(mark);
}

/** "2026-11-04" as "4 Nov". Cut from the UTC form, which needs no locale either. */
export function dayName(date: string): string {
  return new Date(date).toUTCString().slice(5, 11).replace(/^0/, "");
}
