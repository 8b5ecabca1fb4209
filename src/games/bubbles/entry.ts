import type { Entry } from "../entry.ts";
import { bubbles } from "./game.ts";
import { OPTIONS } from "./options.ts";
import { canStillCross } from "./outlook.ts";
import type { BubblesState } from "./rules.ts";
import type { BubblesView } from "./types.ts";

export const bubblesEntry: Entry<BubblesState, BubblesView> = {
  game: bubbles,
  title: "Bubbles",
  modes: [
    { id: "classic", title: "Classic", summary: "Blockers land unseen", rankedBy: "score" },
    { id: "foresight", title: "Foresight", summary: "See the next blocker", rankedBy: "score" },
  ],
  asksForMode: false,
  options: OPTIONS,
  dailyMode: "classic",
  turnPace: 700,
  isDullFromHere: (view) => !view.over && !canStillCross(view),
};
