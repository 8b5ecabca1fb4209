import { STONES } from "../games/drystone/stones.ts";
import type { OneOverTwoEvent, OneOverTwoView } from "../games/one-over-two/types.ts";
import { laidSentence } from "./drops.ts";
import { counted } from "./figures.ts";
import type { Narrator } from "./narrator.ts";

function sentence(event: OneOverTwoEvent): string {
  if (event.type === "clear") return `${counted(event.rows.length, "row")} sank.`;
  const { name } = STONES[event.stone];
  if (event.type === "toss") return `${name} tossed.`;
  if (event.type === "over") return `The ${name} has no place, and no toss is left.`;
  return laidSentence(event.stone, event.cells);
}

function verdict({ events }: OneOverTwoView): string {
  const stone = events.find((event) => event.type === "over")?.stone;
  return stone ? `The ${STONES[stone].name} has no place` : "The wall stands";
}

export const oneOverTwoNarrator: Narrator<OneOverTwoView> = {
  tagline: "Lay on two stones, or the ground.",
  steps: [
    {
      title: "Keep it snug",
      text: "Turn a stone and pick its column. It must leave no gap under it. Each stone scores 1, and complete rows sink.",
    },
    {
      title: "One over two",
      text: "A stone must touch the ground, or rest on at least two different stones.",
    },
    {
      title: "Look ahead",
      text: "Leave a place for the three stones to come. You may toss three in a game, and then a stone with no place ends it.",
    },
  ],
  sentence,
  verdict,
  facts: ({ lines }) => [{ label: "Rows sunk", value: String(lines) }],
};
