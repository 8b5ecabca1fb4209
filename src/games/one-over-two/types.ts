import type { GameOptions, GameView, OverEvent } from "../../engine/game.ts";
import type { Cell, DrystoneView, Initial } from "../drystone/types.ts";

export interface OneOverTwoOptions extends GameOptions<"endless"> {
  /** Initials, such as `PLCW`, dealt before the first load. */
  readonly queue?: string;
}

export interface NumberedStone {
  readonly stone: Initial;
  /** The nth stone dealt has the number n, counting those that were tossed. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

/** The cells of `lay` and the rows of `clear` are as before they sink. */
export type OneOverTwoEvent =
  | ({ readonly type: "lay" } & NumberedStone)
  | { readonly type: "clear"; readonly rows: readonly number[] }
  | { readonly type: "toss"; readonly stone: Initial }
  | (OverEvent<"stuck"> & { readonly stone: Initial });

export interface OneOverTwoView
  extends GameView<"endless", OneOverTwoEvent>,
    Pick<DrystoneView, "queue" | "planned" | "load" | "lines"> {
  /** Top row first: `.` or a stone's initial. */
  readonly board: readonly string[];
  /** Of each column, from the left. */
  readonly heights: readonly number[];
  /** The number of the stone on top of each column, or 0 for bare ground. */
  readonly tops: readonly number[];
  /** The stones of the wall, each with the cells that have not sunk. */
  readonly laid: readonly NumberedStone[];
  /** The stone in play; null once the game is over. */
  readonly stone: Initial | null;
  /** Those that are left. */
  readonly tosses: number;
}
