import type { GameInfo } from "../entry.ts";

export const tagInfo: GameInfo = {
  id: "tag",
  title: "Tag",
  modes: [{ id: "classic", title: "Classic", summary: "First to 20", rankedBy: "nothing" }],
  seats: 2,
  hasCoach: true,
  tile: { world: "bubbles", label: "For two" },
};
