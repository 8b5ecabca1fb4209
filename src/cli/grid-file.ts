import { ValueError } from "../engine/errors.ts";
import { printable } from "../engine/quote.ts";
import { RaggedError } from "../grid/errors.ts";
import { GRID_LIMIT } from "../grid/limit.ts";
import { rowAt } from "../grid/packed-grid.ts";
import { readGrid } from "../grid/read-grid.ts";
import type { Reading } from "../grid/reading.ts";
import { EMPTY, type Grid } from "../grid/tetris.ts";
import { isStandardInput, readInput } from "./read-input.ts";

const PAD_HINT = " To fill short rows with empty cells, add --pad.";

/** Far more than any game takes. Padding could make a small file into more than memory holds. */
const MOST_CELLS_TO_PLAY = 100_000;

/** Reads a grid in any form, and tells on standard error what had to be assumed. */
export async function readGridFile(file: string | undefined, pad: boolean): Promise<Reading> {
  if (isStandardInput(file) && process.stdin.isTTY) {
    const end = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
    console.error(`Type or paste a grid, then press ${end} on a new line.`);
  }
  const text = await readInput(file, GRID_LIMIT);
  try {
    const reading = await readGrid(text, { pad });
    for (const note of reading.notes) console.error(`Note: ${note}`);
    return reading;
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    const where = isStandardInput(file) ? "" : `${printable(file)}: `;
    throw new ValueError(where + error.message + (error instanceof RaggedError ? PAD_HINT : ""));
  }
}

/** A file's grid, as a game's option takes it. */
export async function gridToPlay(file: string, pad: boolean): Promise<Grid> {
  const { grid } = await readGridFile(file, pad);
  const { width, height } = grid;
  if (Math.max(width, 1) * height > MOST_CELLS_TO_PLAY) {
    throw new ValueError(
      `${printable(file)}: a grid of ${height} by ${width} is too large to play.`,
    );
  }
  return Array.from({ length: height }, (_, y) => [...rowAt(grid, y).padEnd(width, EMPTY)]);
}
