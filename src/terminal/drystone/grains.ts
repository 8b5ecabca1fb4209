// How each kind of cell looks. A cell is two columns wide, and its characters alone tell its kind.
import { itemAt } from "../../engine/item-at.ts";
import { isInitial } from "../../games/drystone/stones.ts";
import type { Initial } from "../../games/drystone/types.ts";
import { MORTAR_MARK, RUIN_MARK } from "../../games/drystone/wall.ts";
import type { Colour, Style } from "../shell/style.ts";

export const CELL_WIDTH = 2;

export interface Grain {
  readonly text: string;
  readonly style: Style;
}

/** Each has three shades, so that two of a kind that lie side by side seldom look like one. */
const STONE_LOOKS: Readonly<Record<Initial, readonly [string, Colour, readonly Colour[]]>> = {
  P: ["()", "#a8a494", ["#f2efe2", "#dcd8c8", "#e8e4d6"]],
  L: ["==", "#48628c", ["#8cb0dc", "#789ec8", "#82a8d2"]],
  C: ["##", "#b08c48", ["#e8c47e", "#d4ac62", "#deb870"]],
  W: ["//", "#4c7a38", ["#8fbf6c", "#78aa58", "#84b462"]],
  A: ["^^", "#8c4024", ["#dc8c60", "#c8784c", "#d28256"]],
  S: ["%%", "#70767c", ["#aab0b6", "#92989e", "#9ea4aa"]],
};

export const GRAINS = {
  mortar: { text: "::", style: { colour: "#a89868", ground: "#fff3cf" } },
  ruin: { text: "XX", style: { colour: "#443c34", ground: "#7c7064" } },
  snugLanding: { text: "..", style: { colour: "#c8f5b0", ground: "#1c5420", isBold: true } },
  looseLanding: { text: "!!", style: { colour: "#ffb060", ground: "#4c3c24" } },
  mendable: { text: "<>", style: { colour: "#fff3cf", isBold: true } },
  advised: { text: "[]", style: { colour: "#ffd75f", ground: "#4c3c74", isBold: true } },
  moss: { text: '""', style: { colour: "#2c6c24", ground: "#b4f08c" } },
} as const satisfies Record<string, Grain>;

export const WOOD: Style = { colour: "#c08c54" };

/** `number` counts the stones set, and picks the shade. */
export function stoneGrain(initial: Initial, number = 0): Grain {
  const [text, colour, shades] = STONE_LOOKS[initial];
  return { text, style: { colour, ground: itemAt(shades, number % shades.length) } };
}

/** The grain of a mark of the view's `board`, unless the cell is empty. */
export function grainOf(mark: string, number?: number): Grain | undefined {
  if (isInitial(mark)) return stoneGrain(mark, number);
  if (mark === MORTAR_MARK) return GRAINS.mortar;
  return mark === RUIN_MARK ? GRAINS.ruin : undefined;
}
