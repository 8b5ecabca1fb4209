import { POWER_UP_NAMES } from "../../games/tinselmoth/street.ts";
import type { PowerUp } from "../../games/tinselmoth/types.ts";
import type { KeyHint } from "../shell/face.ts";
import type { Key } from "../shell/input.ts";

export const POWER_UPS: readonly PowerUp[] = ["clue", "double"];

const LETTERS: Readonly<Record<PowerUp, string>> = { clue: "C", double: "D" };

export function powerUpOf({ code }: Key): PowerUp | undefined {
  return POWER_UPS.find((item) => code === `Key${LETTERS[item]}`);
}

const POWER_UP_HINTS = POWER_UPS.map((item) => ({
  key: LETTERS[item],
  does: POWER_UP_NAMES[item],
  code: `Key${LETTERS[item]}`,
}));

const enter = (does: string): KeyHint => ({ key: "Enter", does, code: "Enter" });

export const GO_ON_HINTS: readonly KeyHint[] = [enter("go on")];

export const REWARD_HINTS: readonly KeyHint[] = [
  { key: "Arrows", does: "choose" },
  enter("take"),
  ...POWER_UP_HINTS,
];

export function guardHints(houses: number, inHand: PowerUp | null): KeyHint[] {
  return [
    { key: `1-${houses}`, does: "choose" },
    enter(inHand === "clue" ? "ask" : "guard"),
    ...POWER_UP_HINTS,
  ];
}
