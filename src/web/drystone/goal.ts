import { FRAMES_A_SECOND, RACE_LINES } from "../../games/drystone/info.ts";
import { DAYLIGHT_FRAMES, LINES_A_LEVEL, TOP_LEVEL } from "../../games/drystone/modes.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { RUIN_MARK } from "../../games/drystone/wall.ts";
import { clockTime, counted } from "../../narration/figures.ts";

/** What the player is working toward, as the sun dial shows it. */
export interface Goal {
  /** On the sun's face. */
  readonly figure: string;
  /** What the figure means, in five letters or fewer. */
  readonly unit: string;
  /** Stands beside the sun, in place of the mode's summary. */
  readonly detail?: string;
  /** From 0 to 1. */
  readonly progress: number;
}

export function goalOf({ mode, level, lines, frame, board }: DrystoneView): Goal {
  switch (mode) {
    case "race": {
      const left = Math.max(0, RACE_LINES - lines);
      return { figure: String(left), unit: "To go", progress: lines / RACE_LINES };
    }
    case "repair": {
      const left = board.filter((row) => row.includes(RUIN_MARK)).length;
      return { figure: String(left), unit: "Ruin", progress: lines / (lines + left) };
    }
    case "daylight": {
      // Rounded up, so that it reads 0:00 at dusk and no sooner.
      const left = clockTime(DAYLIGHT_FRAMES - frame + FRAMES_A_SECOND - 1);
      return { figure: left, unit: "Dusk", progress: frame / DAYLIGHT_FRAMES };
    }
    case "calm":
      return { figure: String(level), unit: "Level", progress: 1 };
    case "seasons": {
      const laid = level === TOP_LEVEL ? LINES_A_LEVEL : lines % LINES_A_LEVEL;
      const next = `${counted(LINES_A_LEVEL - laid, "line")} to level ${level + 1}`;
      const detail = level === TOP_LEVEL ? "The top level" : next;
      return { figure: String(level), unit: "Level", detail, progress: laid / LINES_A_LEVEL };
    }
  }
}
