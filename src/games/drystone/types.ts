import type { GameOptions, GameView, OverEvent } from "../../engine/game.ts";
import type { Grid } from "../../grid/tetris.ts";
import type { DrystoneMode } from "./modes.ts";

export type { DrystoneMode };

/** Pebble, Lintel, Corner, Wedge, Arch and Slab. */
export type Initial = "P" | "L" | "C" | "W" | "A" | "S";

/** From 0, with x from the left post and y from the ground. */
export type Cell = readonly [x: number, y: number];

export type Ending = "overflow" | "goal" | "time";

export interface DrystoneOptions extends GameOptions<DrystoneMode> {
  readonly rows?: number;
  readonly columns?: number;
  readonly level?: number;
  /** Initials, such as `PLCW`, dealt before the first load. */
  readonly queue?: string;
  /** A starting position. It sets the wall's size. */
  readonly grid?: Grid;
}

/** One way to set the stone in play. */
export interface Placement {
  /** The last move is `hard`. */
  readonly moves: readonly string[];
  /** The cells as they are set. */
  readonly cells: readonly Cell[];
  readonly swap: boolean;
}

export type DrystoneEvent =
  | {
      readonly type: "set";
      readonly stone: Initial;
      readonly cells: readonly Cell[];
      readonly snug: boolean;
      readonly points: number;
    }
  | { readonly type: "clear"; readonly rows: readonly number[] }
  | { readonly type: "mortar"; readonly cells: readonly Cell[] }
  | { readonly type: "level"; readonly level: number }
  | OverEvent<Ending>;

export interface DrystoneView extends GameView<DrystoneMode, DrystoneEvent> {
  /** The set cells, top row first: `.`, a stone's initial, `m` for mortar or `x` for a ruin. */
  readonly board: readonly string[];
  /** Shaped like `board`. The cells of the nth stone set hold n; all others hold 0. */
  readonly stoneNumbers: readonly (readonly number[])[];
  /** The stone in play, with the cells that `hard` would fill; null once the game is over. */
  readonly stone: {
    readonly type: Initial;
    readonly cells: readonly Cell[];
    readonly landing: readonly Cell[];
  } | null;
  /** Whether `hard` would set the stone snug. */
  readonly snug: boolean;
  /** The gaps that `mortar` would fill; none without a bucket. */
  readonly mendable: readonly Cell[];
  readonly barrow: Initial | null;
  readonly canSwap: boolean;
  /** The next three stones. */
  readonly queue: readonly Initial[];
  /** What is left of the `queue` option after those three. */
  readonly planned: readonly Initial[];
  /** What is left of the current load after all those, sorted: their order is a secret. */
  readonly load: readonly Initial[];
  readonly lines: number;
  readonly level: number;
  readonly startLevel: number;
  readonly run: number;
  readonly buckets: number;
  /** The stones set so far, how many of them were snug, and the longest run. */
  readonly stones: number;
  readonly snugStones: number;
  readonly longestRun: number;
  readonly frame: number;
  /** The frames counted toward falling and setting, and the lowest row that the stone has reached. */
  readonly timers: { readonly fall: number; readonly rest: number; readonly lowest: number };
  readonly ending: Ending | null;
  /** Whether the mode's goal was reached; in `daylight`, whether the wall stood at dusk. */
  readonly won: boolean;
}
