import { POWER_UP_NAMES, whyNotSpend } from "../../games/tinselmoth/street.ts";
import type { PowerUp, TinselmothView } from "../../games/tinselmoth/types.ts";
import type { KeyHint } from "../shell/footer.ts";
import type { Key } from "../shell/input.ts";

export const POWER_UPS: readonly PowerUp[] = ["clue", "double"];

const LETTERS: Readonly<Record<PowerUp, string>> = { clue: "C", double: "D" };

export function powerUpOf({ code }: Key): PowerUp | undefined {
  return POWER_UPS.find((item) => code === `Key${LETTERS[item]}`);
}

function hintOf(item: PowerUp, isMinor: boolean): KeyHint {
  return { key: LETTERS[item], does: POWER_UP_NAMES[item], code: `Key${LETTERS[item]}`, isMinor };
}

const enter = (does: string): KeyHint => ({ key: "Enter", does, code: "Enter" });

export const GO_ON_HINTS: readonly KeyHint[] = [enter("go on")];

export const REWARD_HINTS: readonly KeyHint[] = [
  { key: "Arrows", does: "choose" },
  enter("take"),
  ...POWER_UPS.map((item) => hintOf(item, true)),
];

/** A power-up's key is in the footer only while it can be used. */
export function guardHints(view: TinselmothView, inHand: PowerUp | null): KeyHint[] {
  return [
    { key: `1-${view.houses.length}`, does: "choose" },
    enter(inHand === "clue" ? "ask" : "guard"),
    ...POWER_UPS.map((item) => hintOf(item, whyNotSpend(view, item) !== null)),
  ];
}
