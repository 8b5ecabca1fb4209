import type { GameInfo, Mode } from "../entry.ts";
import { type DrystoneMode, MODE_IDS, MODES } from "./modes.ts";

export const FRAMES_A_SECOND = 60;
export const LONGEST_WAIT = 3_600;

/** The N of `wait:N`, or undefined for any other move. */
export function framesOf(move: string): number | undefined {
  const isWait = typeof move === "string" && /^wait:[1-9]\d{0,3}$/.test(move);
  const frames = isWait ? Number(move.slice("wait:".length)) : Number.NaN;
  return frames <= LONGEST_WAIT ? frames : undefined;
}

export const wait = (frames: number): string => `wait:${frames}`;

function modeOf(id: DrystoneMode): Mode {
  const { title, summary, rankedBy, starMarks, stonesWait, duskFrame } = MODES[id];
  const isAgainstClock = rankedBy === "time" || duskFrame !== undefined;
  const isRealTime = !stonesWait;
  return {
    id,
    title,
    summary,
    rankedBy,
    starMarks,
    isRealTime,
    isAgainstClock,
    canBeStopped: stonesWait,
  };
}

export const drystoneInfo: GameInfo = {
  id: "drystone",
  title: "Drystone",
  modes: [modeOf(MODE_IDS[0]), ...MODE_IDS.slice(1).map(modeOf)],
  hasCoach: true,
  dailyMode: "daylight",
  turnPace: 500,
  clock: { framesASecond: FRAMES_A_SECOND, framesOf, wait },
  // Where the level rises, a higher start only skips the slow part.
  allowsInRecords: (option, modeId) =>
    option === "level" && MODE_IDS.some((id) => id === modeId && MODES[id].linesALevel),
};
