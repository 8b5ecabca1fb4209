import { itemAt } from "../../engine/item-at.ts";
import type { Point } from "./canvas.ts";

export interface Key {
  readonly type: "key";
  /** Its name in `KeyboardEvent.code`, judged by what it types: `KeyZ`, `Digit3`, `ArrowLeft`. */
  readonly code: string;
  /** The code of its physical position, whatever the layout, if the terminal reports that. */
  readonly position?: string;
  /** The character that it types, or an empty text. */
  readonly text: string;
  /** A `tap` has no release to follow. Only a terminal that reports releases gives the others. */
  readonly stroke: "tap" | "down" | "repeat" | "up";
  readonly withControl: boolean;
}

export interface Mouse extends Point {
  readonly type: "click" | "hover";
}

/** All that a terminal can tell us. */
export type Input =
  | Key
  | Mouse
  | { readonly type: "focus"; readonly hasFocus: boolean }
  | { readonly type: "kitty"; readonly flags: number }
  | { readonly type: "paste"; readonly text: string };

export function tap(code: string, text = ""): Key {
  return { type: "key", code, text, stroke: "tap", withControl: false };
}

/** The step that each arrow key stands for. */
export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Whether a key is Enter or Space. */
export function confirms({ code }: Key): boolean {
  return code === "Enter" || code === "Space";
}

/** Whether a key goes back to the scene underneath. */
export function leaves({ code }: Key): boolean {
  return code === "Escape" || code === "KeyQ";
}

/** The item that a digit's key stands for, counting from 1. */
export function numbered<Item>(items: readonly Item[], { code }: Key): Item | undefined {
  return items.find((_, index) => code === `Digit${index + 1}`);
}

/** The item before or after another, in a ring. */
export function neighbour<Item>(items: readonly Item[], item: Item, step: number): Item {
  return itemAt(items, (items.indexOf(item) + step + items.length) % items.length);
}
