import type { GameInfo } from "../entry.ts";

export const trailsInfo: GameInfo = {
  id: "trails",
  title: "Trails",
  modes: [
    { id: "easy", title: "Easy", summary: "Three bubbles", rankedBy: "nothing" },
    { id: "medium", title: "Medium", summary: "Four bubbles", rankedBy: "nothing" },
    { id: "hard", title: "Hard", summary: "Five bubbles", rankedBy: "nothing" },
  ],
  isPuzzle: true,
  dailyMode: "medium",
  tile: { world: "bubbles", label: "Puzzles" },
};
