import type { GameOptions, GameView, OverEvent } from "../../engine/game.ts";
import type { Cell, Initial } from "../drystone/types.ts";
import type { Grade } from "../puzzle.ts";

export interface Position {
  /** Of each column, from the left. */
  readonly heights: readonly number[];
  /** The height to fill up to. */
  readonly line: number;
  /** The initials of the stones still to lay, in order. */
  readonly stones: string;
}

export interface MendOptions extends GameOptions<Grade>, Partial<Position> {
  /** A puzzle of the ladder, from 1 to 60. */
  readonly step?: number;
}

export interface LaidStone {
  readonly stone: Initial;
  readonly cells: readonly Cell[];
}

export type MendEvent = ({ readonly type: "lay" } & LaidStone) | OverEvent<"solved" | "stuck">;

export interface MendView extends GameView<Grade, MendEvent>, Position {
  /** The rows under the line, top first: `.` is empty, `#` the old wall, and a letter a stone. */
  readonly board: readonly string[];
  readonly laid: readonly LaidStone[];
  readonly won: boolean;
  readonly step?: number;
}
