import type { GameView } from "../../engine/game.ts";

/** The sizes of a game's arrays. They may depend on its options, but never change during play. */
export interface Layout {
  readonly shape: readonly number[];
  /** The highest value of each number in an observation, up to 255. The lowest is 0. */
  readonly high: readonly number[];
  /** The name of each action. */
  readonly actions: readonly string[];
}

/** A game as arrays of numbers, for an agent that learns. docs/python.md describes each. */
export interface Encoding<State = unknown, View extends GameView = GameView> {
  layout(view: View): Layout;
  /** Writes the observation into `numbers`, which holds zeros. Values above 255 are cut to that. */
  observe(view: View, numbers: Uint8ClampedArray): void;
  /** The moves of each legal action, by its name. By default an action is the move of that name. */
  choices?(state: State): ReadonlyMap<string, readonly string[]>;
}

export function repeated(value: number, times: number): number[] {
  return new Array<number>(times).fill(value);
}

/** 1 to `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}
