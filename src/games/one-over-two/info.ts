import type { GameInfo } from "../entry.ts";

export const oneOverTwoInfo: GameInfo = {
  id: "one-over-two",
  title: "One over Two",
  modes: [
    {
      id: "endless",
      title: "Endless",
      summary: "Until you are stuck",
      rankedBy: "score",
      starMarks: [25, 75, 250],
    },
  ],
  hasCoach: true,
  tile: { world: "drystone", label: "No clock" },
};
