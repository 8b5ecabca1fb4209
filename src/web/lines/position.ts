import { ValueError } from "../../engine/errors.ts";
import { drystone } from "../../games/drystone/game.ts";
import { FIELDS } from "../../games/drystone/options.ts";
import type { DrystoneMode } from "../../games/drystone/types.ts";
import { EMPTY, FILLED, type Grid } from "../../grid/tetris.ts";
import { type Drawing, isFilled } from "./drawing.ts";

/** The options that start Drystone on a drawing. */
export type Position = {
  readonly mode: DrystoneMode;
  readonly grid: Grid;
  readonly queue?: string;
};

const TRIAL_SEED = "trial";

function gridOf(drawing: Drawing): Grid {
  const { height: rows, width: columns } = drawing;
  // Spelling out millions of cells would freeze the page, so the game refuses the size alone.
  if (rows > FIELDS.rows.most || columns > FIELDS.columns.most)
    drystone.start(TRIAL_SEED, { rows, columns });
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => (isFilled(drawing, { x, y }) ? FILLED : EMPTY)),
  );
}

/** The position, or the game's reason for refusing it. Initials may be typed in any case, and apart. */
export function positionOf(drawing: Drawing, mode: DrystoneMode, typed: string): Position | string {
  const queue = typed.replace(/[\s,]/g, "").toUpperCase();
  try {
    const position = { mode, grid: gridOf(drawing), ...(queue && { queue }) };
    drystone.start(TRIAL_SEED, position);
    return position;
  } catch (error) {
    if (error instanceof ValueError) return error.message;
    throw error;
  }
}
