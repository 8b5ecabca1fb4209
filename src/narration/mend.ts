import { dropOf } from "../games/drystone/drops.ts";
import { STONES } from "../games/drystone/stones.ts";
import type { Initial } from "../games/drystone/types.ts";
import type { MendEvent, MendView } from "../games/mend/types.ts";
import { laidSentence, pointToDrop } from "./drops.ts";
import type { Narrator } from "./narrator.ts";

/** The idea that a step of the ladder brings. Each fits a row of the terminal. */
export const IDEAS: Readonly<Record<number, string>> = {
  1: "Lay the stone, to fill the wall up to the string.",
  2: "Move the stone over the hollow before you lay it.",
  3: "Turn the stone, and move it to where it fits.",
  4: "A Corner can lie four ways, and must leave no gap under it.",
  5: "The stones come in order, and the next one waits on the plank.",
  6: "This stone fits in more than one place: leave room for the next.",
  8: "A Wedge is a block of two by three, with one corner missing.",
  10: "Next comes a Slab, so leave it level ground.",
  12: "Next comes an Arch. It stands astride a bump, or lies on its back.",
  15: "A mistake may show only two stones later, so look ahead.",
  18: "Work backwards: the last stone must finish the top.",
  24: "Count each hollow's cells: whole stones must add up to them.",
  32: "From here on, a mistake may show only three stones later.",
  49: "From here on, a mistake may show only four stones later.",
};

const nextStone = ({ stones }: MendView): Initial => stones.charAt(0) as Initial;

function verdict(view: MendView): string {
  return view.won ? "The wall is mended!" : `The ${STONES[nextStone(view)].name} has no place`;
}

function sentence(event: MendEvent, view: MendView): string {
  if (event.type === "over") return view.won ? verdict(view) : `${verdict(view)}.`;
  return laidSentence(event.stone, event.cells);
}

export const mendNarrator: Narrator<MendView> = {
  tagline: "Fill the wall up to the string.",
  steps: [
    {
      title: "Fill the wall",
      text: "Lay the stones in the order shown, to fill the wall exactly up to the string. There is no clock.",
    },
    {
      title: "Keep it snug",
      text: "Turn a stone and pick its column. It drops straight down, and must leave no gap under it.",
    },
    {
      title: "Look ahead",
      text: "Only one of a stone's places leaves room for the rest. You can always undo, but three stars take one try and no hint.",
    },
  ],
  sentence,
  pointTo: (view, move) => pointToDrop(dropOf(view.heights, nextStone(view), move)),
  verdict,
  facts: ({ laid }) => [{ label: "Stones", value: String(laid.length) }],
};
