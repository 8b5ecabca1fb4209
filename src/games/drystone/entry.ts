import type { Entry } from "../entry.ts";
import { drystoneInfo, framesOf, LONGEST_WAIT, wait } from "./info.ts";
import { OPTIONS } from "./options.ts";
import { playableDrystone } from "./playable.ts";
import type { DrystoneState } from "./rules.ts";
import type { DrystoneView } from "./types.ts";

export const drystoneEntry: Entry<DrystoneState, DrystoneView> = {
  ...drystoneInfo,
  game: playableDrystone,
  options: OPTIONS,
  endsTurn: (before, after) => before.site.wall !== after.site.wall || after.site.ending !== null,
  progressOf: ({ frame, site }) => ({ frame, stones: site.stones }),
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
