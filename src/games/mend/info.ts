import type { GameInfo } from "../entry.ts";

export const mendInfo: GameInfo = {
  id: "mend",
  title: "Mend the Wall",
  modes: [
    { id: "easy", title: "Easy", summary: "4 stones", rankedBy: "nothing" },
    { id: "medium", title: "Medium", summary: "6 stones", rankedBy: "nothing" },
    { id: "hard", title: "Hard", summary: "8 stones", rankedBy: "nothing" },
  ],
  tile: { world: "drystone", label: "Puzzles" },
  isPuzzle: true,
  dailyMode: "medium",
};
