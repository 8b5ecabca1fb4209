// One table says what each mode is. The rules and the screens read it, and never a mode's name.
import type { Mode } from "../entry.ts";

export interface ModeRules extends Pick<Mode, "title" | "summary" | "rankedBy" | "starMarks"> {
  /** The level rises by one for every so many lines. Without this, it stays. */
  readonly linesALevel?: number;
  /** The game is won with this many lines. */
  readonly goalLines?: number;
  /** The game starts on a ruin, and is won when none of it is left. */
  readonly clearsRuin?: boolean;
  /** The frame at which dusk ends the game. */
  readonly duskFrame?: number;
  /** The buckets of mortar in hand at the start. */
  readonly buckets?: number;
  /** Stones neither fall nor set by themselves. */
  readonly stonesWait?: boolean;
}

export type DrystoneMode = "seasons" | "race" | "daylight" | "repair" | "calm";

export const MODES: Readonly<Record<DrystoneMode, ModeRules>> = {
  seasons: {
    title: "Seasons",
    summary: "Last as long as you can",
    rankedBy: "score",
    starMarks: [5_000, 15_000, 30_000],
    linesALevel: 8,
  },
  race: {
    title: "Race",
    summary: "25 lines against the clock",
    rankedBy: "time",
    starMarks: [12_600, 7_200, 4_200],
    goalLines: 25,
  },
  daylight: {
    title: "Daylight",
    summary: "Score from dawn to dusk",
    rankedBy: "score",
    starMarks: [600, 1_600, 3_000],
    duskFrame: 9_000,
  },
  repair: {
    title: "Repair",
    summary: "Clear a ruin, quickly",
    rankedBy: "time",
    starMarks: [9_000, 2_700, 1_320],
    clearsRuin: true,
    buckets: 1,
  },
  calm: { title: "Calm", summary: "Stones wait for you", rankedBy: "nothing", stonesWait: true },
};

/** The first is the default. */
export const MODE_IDS = Object.keys(MODES) as [DrystoneMode, ...DrystoneMode[]];

export const TOP_LEVEL = 12;

const SEASONS = ["Spring", "Summer", "Autumn", "Winter"] as const;

export type Season = (typeof SEASONS)[number];

/** Three levels to a season. */
export function seasonOf(level: number): Season {
  return SEASONS[Math.floor((level - 1) / 3)] ?? "Winter";
}

/** How far the day has come, from 0 at dawn to 1 at dusk. It stays 0 in a mode without a dusk. */
export function dayOf({ mode, frame }: { mode: DrystoneMode; frame: number }): number {
  return frame / (MODES[mode].duskFrame ?? Number.POSITIVE_INFINITY);
}
