import type { GameOptions, GameView, OverEvent } from "../../engine/game.ts";
import type { PopEvent } from "../bubbles/types.ts";
import type { Grade } from "../puzzle.ts";

/** A puzzle as plain data. */
export interface TrailsPosition {
  /** In the form of the view's `board`. */
  readonly board: readonly string[];
  /** How many bubbles there are to place. */
  readonly bubbles: number;
}

export interface TrailsOptions extends GameOptions<Grade>, Partial<TrailsPosition> {
  /** That puzzle of the ladder, whatever the seed. */
  readonly step?: number;
}

export type TrailsEnding = "goal" | "out-of-bubbles" | "dead-end";

export type TrailsEvent =
  | { readonly type: "place"; readonly square: string }
  | Pick<PopEvent, "type" | "lines" | "squares" | "runs">
  | OverEvent<TrailsEnding>;

export interface TrailsView extends GameView<Grade, TrailsEvent> {
  /** Eight rows, top first: `.` is empty, `o` a bubble and `#` a blocker. */
  readonly board: readonly string[];
  /** The bubbles still to place. */
  readonly left: number;
  /** The square just played, which the next must touch. */
  readonly last: string | null;
  /** The squares played so far, in order. */
  readonly trail: readonly string[];
  readonly won: boolean;
  /** Only on a step of the ladder. */
  readonly step?: number;
}
