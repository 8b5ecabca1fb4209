import type { GameInfo, Mode } from "../entry.ts";
import type { DrystoneMode } from "./types.ts";

export const FRAMES_A_SECOND = 60;
export const LONGEST_WAIT = 3_600;
export const RACE_LINES = 25;

/** The N of `wait:N`, or undefined for any other move. */
export function framesOf(move: string): number | undefined {
  const isWait = typeof move === "string" && /^wait:[1-9]\d{0,3}$/.test(move);
  const frames = isWait ? Number(move.slice("wait:".length)) : Number.NaN;
  return frames <= LONGEST_WAIT ? frames : undefined;
}

export const wait = (frames: number): string => `wait:${frames}`;

function mode(id: DrystoneMode, title: string, summary: string, rankedBy: Mode["rankedBy"]): Mode {
  return {
    id,
    title,
    summary,
    rankedBy,
    isRealTime: id !== "calm",
    isAgainstClock: rankedBy === "time" || id === "daylight",
  };
}

export const drystoneInfo: GameInfo = {
  id: "drystone",
  title: "Drystone",
  modes: [
    mode("seasons", "Seasons", "Last as long as you can", "score"),
    mode("race", "Race", `${RACE_LINES} lines against the clock`, "time"),
    mode("daylight", "Daylight", "Score from dawn to dusk", "score"),
    mode("repair", "Repair", "Clear a ruin, quickly", "time"),
    mode("calm", "Calm", "Stones wait for you", "nothing"),
  ],
  dailyMode: "daylight",
  turnPace: 500,
  clock: { framesASecond: FRAMES_A_SECOND, framesOf, wait },
  allowsInRecords: (option, modeId) => option === "level" && modeId === "seasons",
};
