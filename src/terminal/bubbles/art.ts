import type { Inks } from "../shell/canvas.ts";
import type { Colour, Style } from "../shell/style.ts";

export const SEA: Colour = "#04223f";
export const WATER: Style = { colour: "#4aa3c7" };
const SPRAY: Style = { colour: "#6ff2ff", isBold: true };

/** Bubbles alone have a body, so that their lines stand out among the blockers. */
const BUBBLE: Style = { colour: "#9ffaff", ground: "#085888", isBold: true };

const FISH: Style = { colour: "#ffaf5f", isBold: true };
const WEED: Style = { colour: "#4fcf8f" };
const BLOCKER: Style = { colour: "#f2616b" };
const POP: Style = { colour: "#ffe680", ground: "#7c6410", isBold: true };

/** What one square looks like: two rows of three characters. */
export interface Mark {
  readonly lines: readonly string[];
  readonly style: Style;
}

export const MARKS = {
  empty: { lines: [" . ", "   "], style: { colour: "#6fa8c9" } },
  deadEmpty: { lines: [" x ", "   "], style: { colour: "#5f7f9f" } },
  bubble: { lines: [",-.", "`-'"], style: BUBBLE },
  deadBubble: { lines: [",x.", "`-'"], style: { colour: "#5590a8" } },
  wouldPop: { lines: [",*.", "`*'"], style: POP },
  blocker: { lines: ["\\|/", "/|\\"], style: BLOCKER },
  lastBlocker: { lines: ["\\!/", "/!\\"], style: { colour: "#ffa43d", isBold: true } },
  nextBlocker: { lines: [" ? ", " ? "], style: { colour: "#ff87d7", isBold: true } },
  advised: { lines: [">@<", ">@<"], style: { colour: "#afff87", isBold: true } },
  cursor: { lines: [" + ", " + "], style: { colour: "#ffffff", isBold: true } },
} satisfies Record<string, Mark>;

const COLD_TO_HOT: readonly Colour[] = ["#5f7f9f", "#6fa8c9", "#d7d7af", "#ffd75f", "#ffaf5f"];

/** A square's worth, from 0 to 1, as a digit. */
export function heatMark(heat: number): Mark {
  const digit = Math.round(9 * heat);
  return { lines: [` ${digit} `, "   "], style: { colour: COLD_TO_HOT[digit >> 1] } };
}

/** A bubble as it pops, from first to last. */
export const BURST: readonly Mark[] = [
  MARKS.wouldPop,
  { lines: ["(*)", "(*)"], style: { colour: "#ffffff", isBold: true } },
  { lines: ["' '", ". ."], style: SPRAY },
];

/** The fish swells with the multiplier. */
export function fishFor(multiplier: number): Mark {
  const belly = "(".repeat(Math.min(multiplier - 1, 9));
  return { lines: [multiplier === 1 ? "><>" : `><${belly}'>`], style: FISH };
}

export const SEABED = [
  "      o",
  "   )    .",
  "  (   )",
  "   ) (      o",
  "  (   )   (",
  "__)__(_____)__",
];

export const CARD = [
  "  o                o",
  "  ,-. ,-. ,-. ,-.",
  "  `-' `-' `-' `-'",
  "      \\|/        o",
  "  ,-. /|\\  ><>",
  "  `-'          ) (",
  "              (   )  ",
];

export const SEABED_INKS: Inks = { "(": WEED, ")": WEED, _: { colour: "#d7c08a" } };

export const CARD_INKS: Inks = {
  ...SEABED_INKS,
  ...Object.fromEntries([...MARKS.bubble.lines.join("")].map((sign) => [sign, BUBBLE])),
  "<": FISH,
  ">": FISH,
  "\\": BLOCKER,
  "|": BLOCKER,
  "/": BLOCKER,
};
