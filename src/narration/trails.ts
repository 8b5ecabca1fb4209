import type { TrailsEnding, TrailsEvent, TrailsView } from "../games/trails/types.ts";
import type { Narrator } from "./narrator.ts";

const ENDINGS: Readonly<Record<TrailsEnding, string>> = {
  goal: "Every bubble popped",
  "out-of-bubbles": "No bubble is left to place",
  "dead-end": "No touching square is empty",
};

function sentence(event: TrailsEvent): string {
  if (event.type === "place") return `Bubble on ${event.square}.`;
  if (event.type === "over") return `${ENDINGS[event.reason]}.`;
  return event.lines === 1 ? `A line of ${event.squares.length}!` : `${event.lines} lines at once!`;
}

export const trailsNarrator: Narrator<TrailsView> = {
  tagline: "Pop every bubble.",
  steps: [
    {
      title: "Pop them all",
      text: "Four or more in a row pop: across, down or slanting. Clear the board with the bubbles you are given.",
    },
    {
      title: "Leave a trail",
      text: "Start anywhere. Each next bubble must touch the square you just played, by a side or a corner.",
    },
    {
      title: "Look before you pop",
      text: "A line that pops too soon can strand other bubbles. You can always undo, but three stars take one try and no hint.",
    },
  ],
  sentence,
  pointTo: (_, move) => ({ advice: `Play ${move}`, places: [move], cells: [] }),
  verdict: ({ won, left }) => ENDINGS[won ? "goal" : left === 0 ? "out-of-bubbles" : "dead-end"],
  facts: ({ trail }) => [{ label: "Trail", value: trail.join(" ") }],
};
