import type { GameInfo } from "../entry.ts";

export const bubblesInfo: GameInfo = {
  id: "bubbles",
  title: "Bubbles",
  modes: [
    { id: "classic", title: "Classic", summary: "Blockers land unseen", rankedBy: "score" },
    { id: "foresight", title: "Foresight", summary: "See the next blocker", rankedBy: "score" },
  ],
  hasCoach: true,
  dailyMode: "classic",
};
