import type { DrystoneView } from "../../../games/drystone/types.ts";

export interface WallSize {
  readonly rows: number;
  readonly columns: number;
}

/** The cells between the string and the plank: room for a stone on end. */
export const HEADROOM = 3;

/** In cells. */
export const LONGEST_STONE = 3;

export function sizeOf({ board }: DrystoneView): WallSize {
  return { rows: board.length, columns: board[0]?.length ?? 0 };
}
