// A row of the wall is an integer with a bit for each column. Rows never change, so walls share them.
import type { Facing } from "./stones.ts";
import type { Cell } from "./types.ts";

export const EMPTY_MARK = ".";
export const MORTAR_MARK = "m";
export const RUIN_MARK = "x";

/** A row, as the last part added to it and the row as it was before. */
interface Row {
  /** All the filled cells. */
  readonly filled: number;
  readonly mark: string;
  readonly stoneNumber: number;
  readonly before: Row | null;
}

export interface Wall {
  readonly rows: number;
  readonly columns: number;
  /** From the ground up to the highest filled cell. */
  readonly built: readonly Row[];
}

const EMPTY_ROW: Row = { filled: 0, mark: EMPTY_MARK, stoneNumber: 0, before: null };

function addPart(built: Row[], y: number, mask: number, mark: string, stoneNumber: number): void {
  while (built.length <= y) built.push(EMPTY_ROW);
  const before = built[y] ?? EMPTY_ROW;
  built[y] = { filled: before.filled | mask, mark, stoneNumber, before };
}

/** The filled cells of a row, as a mask. */
function filledIn({ built }: Wall, y: number): number {
  return y < built.length ? (built[y]?.filled ?? 0) : 0;
}

/** Whether a stone can be here: between the posts, no higher than it appears, and in no other. */
export function fits(wall: Wall, facing: Facing, x: number, y: number): boolean {
  if (x < 0 || x + facing.width > wall.columns || y < 0 || y > wall.rows) return false;
  const { built } = wall;
  for (let row = 0; row < facing.height && y + row < built.length; row++) {
    if (((facing.masks[row] ?? 0) << x) & (built[y + row]?.filled ?? 0)) return false;
  }
  return true;
}

/** The left edges at which a stone fits with its lowest cells in row `y`, as a mask. */
export function fittingColumns(wall: Wall, facing: Facing, y: number): number {
  let blocked = 0;
  for (const cell of facing.cells) blocked |= filledIn(wall, y + cell[1]) >> cell[0];
  return ~blocked & ((1 << (wall.columns - facing.width + 1)) - 1);
}

/** The row at which a stone dropped from here comes to rest. */
export function landingRow(wall: Wall, facing: Facing, x: number, y: number): number {
  let row = Math.min(y, wall.built.length);
  while (fits(wall, facing, x, row - 1)) row--;
  return row;
}

/** A stone is snug if no empty cell lies directly under it. */
export function isSnug(wall: Wall, facing: Facing, x: number, y: number): boolean {
  let ownBelow = 0;
  for (let row = 0; row < facing.height; row++) {
    const mask = (facing.masks[row] ?? 0) << x;
    if (y + row > 0 && mask & ~(ownBelow | filledIn(wall, y + row - 1))) return false;
    ownBelow = mask;
  }
  return true;
}

export function withStone(wall: Wall, facing: Facing, x: number, y: number, number: number): Wall {
  const built = wall.built.slice();
  for (let row = 0; row < facing.height; row++) {
    addPart(built, y + row, (facing.masks[row] ?? 0) << x, facing.initial, number);
  }
  return { rows: wall.rows, columns: wall.columns, built };
}

export function withMortar(wall: Wall, cells: readonly Cell[]): Wall {
  const built = wall.built.slice();
  for (const [x, y] of cells) addPart(built, y, 1 << x, MORTAR_MARK, 0);
  return { rows: wall.rows, columns: wall.columns, built };
}

export function completeRows({ built, columns }: Wall): number[] {
  const full = (1 << columns) - 1;
  const rows: number[] = [];
  for (let y = 0; y < built.length; y++) if (built[y]?.filled === full) rows.push(y);
  return rows;
}

/** These rows sink away, and the rows above come down. */
export function withoutRows(wall: Wall, rows: readonly number[]): Wall {
  if (rows.length === 0) return wall;
  const built = wall.built.filter((_, y) => !rows.includes(y));
  while (built.at(-1)?.filled === 0) built.pop();
  return { rows: wall.rows, columns: wall.columns, built };
}

export function overflows(wall: Wall): boolean {
  return wall.built.length > wall.rows;
}

/** The gaps of the highest row that has any. A gap is an empty cell with a filled one above it. */
export function highestGaps(wall: Wall): Cell[] {
  let covered = 0;
  for (let y = wall.built.length - 1; y >= 0; y--) {
    const gaps = covered & ~filledIn(wall, y);
    if (gaps !== 0) {
      const row = Array.from({ length: wall.columns }, (_, x): Cell => [x, y]);
      return row.filter(([x]) => gaps & (1 << x));
    }
    covered |= filledIn(wall, y);
  }
  return [];
}

export function hasRuin(wall: Wall): boolean {
  const holdsRuin = (row: Row | null): boolean =>
    row !== null && (row.mark === RUIN_MARK || holdsRuin(row.before));
  return wall.built.some(holdsRuin);
}

/** A wall as a view shows it, top row first. */
export interface WallPicture {
  readonly board: readonly string[];
  readonly stoneNumbers: readonly (readonly number[])[];
}

export function parseWall(
  board: readonly string[],
  stoneNumbers: WallPicture["stoneNumbers"] = [],
): Wall {
  const built: Row[] = [];
  for (const [fromTop, marks] of board.entries()) {
    for (let x = 0; x < marks.length; x++) {
      const mark = marks.charAt(x);
      if (mark === EMPTY_MARK) continue;
      addPart(built, board.length - 1 - fromTop, 1 << x, mark, stoneNumbers[fromTop]?.[x] ?? 0);
    }
  }
  return { rows: board.length, columns: board[0]?.length ?? 0, built };
}

/** The part of a row that filled a column. */
function partAt(row: Row, x: number): Row {
  if ((row.filled & (1 << x)) === 0) return EMPTY_ROW;
  let part = row;
  while (part.before && part.before.filled & (1 << x)) part = part.before;
  return part;
}

export function writeWall(wall: Wall): WallPicture {
  const board: string[] = [];
  const stoneNumbers: number[][] = [];
  for (let y = wall.rows - 1; y >= 0; y--) {
    const row = wall.built[y] ?? EMPTY_ROW;
    const numbers: number[] = [];
    let marks = "";
    for (let x = 0; x < wall.columns; x++) {
      const part = partAt(row, x);
      marks += part.mark;
      numbers.push(part.stoneNumber);
    }
    board.push(marks);
    stoneNumbers.push(numbers);
  }
  return { board, stoneNumbers };
}
