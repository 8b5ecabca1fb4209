import type { Fish } from "../../narration/players.ts";
import type { Style } from "../shell/style.ts";

/** Each fish has a shape of its own, for a terminal without colour. */
export const FISH_ART: Readonly<Record<Fish, { readonly text: string; readonly style: Style }>> = {
  host: { text: "><(o)", style: { colour: "#ffc53d", isBold: true } },
  friend: { text: ">=|:>", style: { colour: "#ff9ad5", isBold: true } },
  easy: { text: "><O>", style: { colour: "#a8f07a", isBold: true } },
  medium: { text: ">[:']", style: { colour: "#ff9078", isBold: true } },
  hard: { text: ">='>-", style: { colour: "#9fd4ff", isBold: true } },
  expert: { text: ">(-<*", style: { colour: "#c3b4ff", isBold: true } },
};
