import type { GameOptions, GameView, OverEvent } from "../../engine/game.ts";
import type { PopEvent } from "../bubbles/types.ts";

/** Seat 0 starts. */
export type Seat = 0 | 1;

/** By seat. */
export type Scores = readonly [number, number];

export interface TagOptions extends GameOptions<"classic"> {
  /** A head start: the points that each seat begins with, from 0 to 19. */
  readonly scores?: Scores;
  /** A starting position, in the form of the view's `board`. */
  readonly board?: readonly string[];
}

export type TagEvent =
  | { readonly type: "place"; readonly square: string; readonly seat: Seat }
  | (PopEvent & { readonly seat: Seat })
  | OverEvent<"goal">;

/** `score` is seat 0's. */
export interface TagView extends GameView<"classic", TagEvent> {
  /** Eight rows, top first: `.` is empty, `o` a bubble and `#` a blocker. */
  readonly board: readonly string[];
  /** The square just played, which the next must touch if it can. */
  readonly last: string | null;
  /** The squares played so far, in order. */
  readonly trail: readonly string[];
  readonly scores: Scores;
  /** Null once the game is over. */
  readonly toMove: Seat | null;
  readonly winner: Seat | null;
}
