import type { BubblesEvent, BubblesView } from "../games/bubbles/types.ts";
import { numeral } from "./figures.ts";
import type { Narrator } from "./narrator.ts";

const VERDICT = "No line can be made any more";
const LINES = ["", "A line", "Two lines", "Three lines", "Four lines"];
const LANDINGS = { empty: "lands on", bubble: "bursts your bubble on", blocker: "bounces off" };

function sentence(event: BubblesEvent): string {
  switch (event.type) {
    case "place":
      return `Bubble on ${event.square}.`;
    case "pop":
      return event.lines === 1
        ? `A line of ${event.squares.length}: ${event.points} points!`
        : `${LINES[event.lines]}, ${event.squares.length} × ${event.multiplier}: ${event.points} points!`;
    case "blocker":
      return `A blocker ${LANDINGS[event.hit]} ${event.square}.`;
    case "over":
      return `${VERDICT}.`;
  }
}

export const bubblesNarrator: Narrator<BubblesView> = {
  tagline: "Pop lines of four.",
  steps: [
    {
      title: "Make a line",
      text: "Put a bubble on any empty square. Four or more in a row pop: across, down or slanting.",
    },
    {
      title: "Cross two lines",
      text: "Pop two lines with one bubble and your points are multiplied. Do it again at once and the multiplier grows.",
    },
    {
      title: "Mind the blockers",
      text: "After each move a blocker lands, for good. The game ends when no line fits any more.",
    },
  ],
  sentence,
  verdict: () => VERDICT,
  facts: (view) => [
    { label: "Moves", value: numeral(view.turn) },
    { label: "Lines", value: numeral(view.lines) },
    { label: "Crosses", value: numeral(view.crosses) },
  ],
};
