import type { GameOptions, GameView, OverEvent } from "../../engine/game.ts";
import type { Content } from "./board.ts";

export type BubblesMode = "classic" | "foresight";

export interface BubblesOptions extends GameOptions<BubblesMode> {
  /** The blocker lands before lines pop, so it can spoil the line just made. */
  readonly blockerFirst?: boolean;
  /** A starting position, in the form of the view's `board`. */
  readonly board?: readonly string[];
}

export interface PopEvent {
  readonly type: "pop";
  /** How many lines. */
  readonly lines: number;
  /** The bubbles that popped, each once, in reading order. */
  readonly squares: readonly string[];
  /** The squares of each line, from end to end. */
  readonly runs: readonly (readonly string[])[];
  readonly multiplier: number;
  readonly points: number;
}

export type BubblesEvent =
  | { readonly type: "place"; readonly square: string }
  | PopEvent
  | { readonly type: "blocker"; readonly square: string; readonly hit: Content }
  | OverEvent<"no-lines">;

export interface BubblesView extends GameView<BubblesMode, BubblesEvent> {
  /** Eight rows, top first: `.` is empty, `o` a bubble and `#` a blocker. */
  readonly board: readonly string[];
  readonly multiplier: number;
  /** The moves played so far. */
  readonly turn: number;
  readonly blockerFirst: boolean;
  /** The lines popped so far. */
  readonly lines: number;
  /** The moves so far that popped two lines or more. */
  readonly crosses: number;
  /** Where the next blocker will land. Only in `foresight`. */
  readonly nextBlocker?: string;
}
