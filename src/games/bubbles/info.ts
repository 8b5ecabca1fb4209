import type { GameInfo } from "../entry.ts";

export const bubblesInfo: GameInfo = {
  id: "bubbles",
  title: "Bubbles",
  modes: [
    {
      id: "classic",
      title: "Classic",
      summary: "Blockers land unseen",
      rankedBy: "score",
      starMarks: [80, 130, 200],
    },
    {
      id: "foresight",
      title: "Foresight",
      summary: "See the next blocker",
      rankedBy: "score",
      starMarks: [80, 140, 210],
    },
  ],
  hasCoach: true,
  showsExpertScore: true,
  dailyMode: "classic",
};
