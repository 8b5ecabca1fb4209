import { printable, ValueError } from "../engine/errors.ts";
import { BlanksError, RaggedError } from "../grid/errors.ts";
import { rowAt } from "../grid/packed-grid.ts";
import { readGrid } from "../grid/read-grid.ts";
import { GRID_LIMIT, type Reading, type ReadOptions } from "../grid/reading.ts";
import { EMPTY, type Grid } from "../grid/tetris.ts";
import { isStandardInput, readInput } from "./read-input.ts";

function hintFor(error: ValueError): string {
  if (error instanceof RaggedError) return " To fill short rows with empty cells, add --pad.";
  return error instanceof BlanksError ? " Add --blanks cells or --blanks layout." : "";
}

/** Far more than any game takes. Without a limit, padding a small file could exhaust memory. */
const MOST_CELLS_TO_PLAY = 100_000;

/** Reads a grid in any form, and tells on standard error what was skipped. */
export async function readGridFile(
  file: string | undefined,
  options: ReadOptions,
): Promise<Reading> {
  if (isStandardInput(file) && process.stdin.isTTY) {
    const end = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
    console.error(`Type or paste a grid, then press ${end} on a new line.`);
  }
  const text = await readInput(file, GRID_LIMIT);
  try {
    const reading = await readGrid(text, options);
    for (const note of reading.notes) console.error(`Note: ${note}`);
    return reading;
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    const where = isStandardInput(file) ? "" : `${printable(file)}: `;
    throw new ValueError(where + error.message + hintFor(error));
  }
}

/** A file's grid, as a game's option takes it. */
export async function gridToPlay(file: string, options: ReadOptions): Promise<Grid> {
  const { grid } = await readGridFile(file, options);
  const { width, height } = grid;
  if (Math.max(width, 1) * height > MOST_CELLS_TO_PLAY) {
    throw new ValueError(
      `${printable(file)}: a grid of ${height} by ${width} is too large to play.`,
    );
  }
  return Array.from({ length: height }, (_, y) => [...rowAt(grid, y).padEnd(width, EMPTY)]);
}
