import type { Entry, Mode } from "../entry.ts";
import { OPTIONS, tinselmoth } from "./game.ts";
import type { TinselmothState } from "./rules.ts";
import { HOUSES } from "./street.ts";
import type { TinselmothMode, TinselmothView } from "./types.ts";

function difficulty(id: TinselmothMode, title: string, presetScore: number): Mode {
  return { id, title, summary: `${HOUSES[id]} houses`, rankedBy: "score", presetScore };
}

export const tinselmothEntry: Entry<TinselmothState, TinselmothView> = {
  game: tinselmoth,
  title: "Stop the Tinselmoth",
  modes: [
    difficulty("easy", "Easy", 480),
    difficulty("medium", "Medium", 390),
    difficulty("hard", "Hard", 280),
  ],
  asksForMode: true,
  options: OPTIONS,
  dailyMode: "medium",
  turnPace: 2400,
};
