import type { TagEvent, TagView } from "../games/tag/types.ts";
import type { Seating } from "../match/result.ts";
import type { Narrator } from "./narrator.ts";
import { does, playerIn, playersOf } from "./players.ts";

const STEPS: Narrator["steps"] = [
  {
    title: "Take turns",
    text: "Each bubble must touch the square just played, by a side or a corner. If none of those is empty, play anywhere.",
  },
  {
    title: "Pop a line",
    text: "Four or more in a row pop. Whoever places the last one gets a point for each bubble.",
  },
  {
    title: "Race to 20",
    text: "The first to 20 points wins. A cross, two lines at once, wins on the spot, so never leave one.",
  },
];

export function tagNarrator(seating?: Seating): Narrator<TagView> {
  const verdict = ({ winner }: TagView): string => does(playerIn(winner ?? 0, seating), "win");

  function sentence(event: TagEvent, view: TagView): string {
    if (event.type === "over") return `${verdict(view)}!`;
    const player = playerIn(event.seat, seating);
    if (event.type === "place") return `${does(player, "play")} ${event.square}.`;
    return `${event.lines > 1 ? "A cross! " : ""}${does(player, "score")} ${event.points}.`;
  }

  return {
    tagline: "Race to 20, a bubble each.",
    steps: STEPS,
    sentence,
    verdict,
    facts: ({ scores, trail }) => [
      ...playersOf(seating).map(({ name, seat }) => ({ label: name, value: String(scores[seat]) })),
      { label: "Moves", value: String(trail.length) },
    ],
    seated: tagNarrator,
  };
}
