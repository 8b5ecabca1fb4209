import { GOLD, type Style } from "../shell/style.ts";

export const COLOURS = {
  window: { colour: "#ffd98a" },
  snow: { colour: "#c5d5f0" },
  flake: { colour: "#6878a8" },
  moon: { colour: "#f3eecf" },
  dark: { colour: "#737c99" },
  safe: { colour: "#6fe08c", isBold: true },
  berry: { colour: "#ff6b6b", isBold: true },
  moth: { colour: "#bd93ff", isBold: true },
  antennae: { colour: "#ffa050" },
  wings: { colour: "#c9d1e0" },
  wind: { colour: "#7fdcf0", isBold: true },
  cursor: { ...GOLD, isReverse: true },
} as const satisfies Record<string, Style>;

/** From house 1 up. None is green, which is kept for a safe house. */
export const HOUSE_COLOURS: readonly Style[] = [
  { colour: "#f0907a" },
  { colour: "#e8c9a0" },
  { colour: "#82b4f0" },
  { colour: "#f09ac0" },
  { colour: "#f0b060" },
  { colour: "#74d0d8" },
  { colour: "#b8a8f0" },
];
