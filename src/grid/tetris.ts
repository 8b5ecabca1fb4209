import { quote, ValueError } from "../engine/errors.ts";

/** Rows of cells, top row first. A cell is `"x"` if it is filled and `" "` if it is empty. */
export type Grid = readonly (readonly string[])[];

export const FILLED = "x";
export const EMPTY = " ";
export const NOT_A_RECTANGLE = "non-rectangle grid is invalid";

function checkGrid(grid: unknown): void {
  if (!Array.isArray(grid)) throw new ValueError(`A grid is a list of rows, not ${quote(grid)}.`);
  for (const [y, row] of grid.entries()) {
    if (!Array.isArray(row)) {
      throw new ValueError(`Row ${y + 1} is ${quote(row)}, but a row is a list of cells.`);
    }
    if (row.length !== grid[0].length) throw new ValueError(NOT_A_RECTANGLE);
  }
  for (const [y, row] of grid.entries()) {
    const x = row.findIndex((cell: unknown) => cell !== FILLED && cell !== EMPTY);
    if (x >= 0) {
      throw new ValueError(
        `The cell in row ${y + 1}, column ${x + 1} is ${quote(row[x])}, but a cell is "x" or " ".`,
      );
    }
  }
}

export function isComplete(row: string | readonly string[]): boolean {
  return row.length > 0 && !row.includes(EMPTY);
}

/**
 * The number of complete lines: rows that have no empty cell.
 * @throws ValueError if the rows differ in length, or else if a cell is neither "x" nor " ".
 */
export function tetris(grid: Grid): number {
  checkGrid(grid);
  return grid.reduce((lines, row) => lines + (isComplete(row) ? 1 : 0), 0);
}
