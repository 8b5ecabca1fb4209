import { RACE_LINES } from "./info.ts";
import type { DrystoneMode } from "./types.ts";
import { hasRuin, type Wall } from "./wall.ts";

export const TOP_LEVEL = 12;
export const LINES_A_LEVEL = 8;
export const DAYLIGHT_FRAMES = 9_000;

const SEASONS = ["Spring", "Summer", "Autumn", "Winter"] as const;

export type Season = (typeof SEASONS)[number];

/** Three levels to a season. */
export function seasonOf(level: number): Season {
  return SEASONS[Math.floor((level - 1) / 3)] ?? "Winter";
}

/** Only in `seasons` does the level rise. */
export function levelOf(mode: DrystoneMode, startLevel: number, lines: number): number {
  if (mode !== "seasons") return startLevel;
  return Math.min(TOP_LEVEL, startLevel + Math.floor(lines / LINES_A_LEVEL));
}

export function reachesGoal(mode: DrystoneMode, wall: Wall, lines: number): boolean {
  return (mode === "race" && lines >= RACE_LINES) || (mode === "repair" && !hasRuin(wall));
}

export function lastFrameOf(mode: DrystoneMode): number {
  return mode === "daylight" ? DAYLIGHT_FRAMES : Number.POSITIVE_INFINITY;
}
