import type { Entry, Mode } from "../entry.ts";
import { baseGame } from "./base-game.ts";
import { FRAMES_A_SECOND, RACE_LINES } from "./modes.ts";
import { OPTIONS } from "./options.ts";
import { type DrystoneState, framesOf, LONGEST_WAIT } from "./rules.ts";
import type { DrystoneMode, DrystoneView } from "./types.ts";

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

const wait = (frames: number): string => `wait:${frames}`;

export const drystoneEntry: Entry<DrystoneState, DrystoneView> = {
  game: baseGame,
  title: "Drystone",
  modes: [
    mode("seasons", "Seasons", "Last as long as you can", "score"),
    mode("race", "Race", `${RACE_LINES} lines against the clock`, "time"),
    mode("daylight", "Daylight", "Score from dawn to dusk", "score"),
    mode("repair", "Repair", "Clear a ruin, quickly", "time"),
    mode("calm", "Calm", "Stones wait for you", "nothing"),
  ],
  asksForMode: false,
  options: OPTIONS,
  dailyMode: "daylight",
  turnPace: 500,
  endsTurn: (before, after) => before.site.wall !== after.site.wall || after.site.ending !== null,
  clock: {
    framesASecond: FRAMES_A_SECOND,
    framesOf,
    wait,
    frameOf: ({ frame }) => frame,
    stonesIn: ({ site }) => site.stones,
  },
  allowsInRecords: (option, modeId) => option === "level" && modeId === "seasons",
  wasBlocked: (before, after) =>
    before.site === after.site &&
    before.facing === after.facing &&
    before.x === after.x &&
    before.y === after.y &&
    before.frame === after.frame,
  merged(earlier, later): string | undefined {
    const frames = (framesOf(earlier) ?? Number.NaN) + (framesOf(later) ?? Number.NaN);
    return frames <= LONGEST_WAIT ? wait(frames) : undefined;
  },
  boardFigures: ({ frame, lines }) => ({ frames: frame, lines }),
  finishTime: (view) => (view.won ? view.frame : undefined),
};
