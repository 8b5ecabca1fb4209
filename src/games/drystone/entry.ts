import type { Entry } from "../entry.ts";
import { drystone } from "./game.ts";
import { RACE_LINES } from "./modes.ts";
import { OPTIONS } from "./options.ts";
import { type DrystoneState, framesOf, LONGEST_WAIT } from "./rules.ts";
import type { DrystoneView } from "./types.ts";

export const drystoneEntry: Entry<DrystoneState, DrystoneView> = {
  game: drystone,
  title: "Drystone",
  modes: [
    { id: "seasons", title: "Seasons", summary: "Last as long as you can", rankedBy: "score" },
    {
      id: "race",
      title: "Race",
      summary: `${RACE_LINES} lines against the clock`,
      rankedBy: "time",
    },
    { id: "daylight", title: "Daylight", summary: "Score from dawn to dusk", rankedBy: "score" },
    { id: "repair", title: "Repair", summary: "Clear a ruin, quickly", rankedBy: "time" },
    { id: "calm", title: "Calm", summary: "Stones wait for you", rankedBy: "nothing" },
  ],
  asksForMode: false,
  options: OPTIONS,
  allowsInRecords: (option, mode) => option === "level" && mode === "seasons",
  wasBlocked: (before, after) =>
    before.site === after.site &&
    before.facing === after.facing &&
    before.x === after.x &&
    before.y === after.y &&
    before.frame === after.frame,
  merged(earlier, later): string | undefined {
    const frames = (framesOf(earlier) ?? Number.NaN) + (framesOf(later) ?? Number.NaN);
    return frames <= LONGEST_WAIT ? `wait:${frames}` : undefined;
  },
  finishTime: (view) => (view.won ? view.frame : undefined),
};
