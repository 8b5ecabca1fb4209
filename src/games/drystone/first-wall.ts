import { draws, shuffled } from "../../engine/draws.ts";
import { ValueError } from "../../engine/errors.ts";
import { FILLED, type Grid, tetris } from "../../grid/tetris.ts";
import { type DrystoneMode, MODES } from "./modes.ts";
import { FIELDS } from "./options.ts";
import type { DrystoneOptions } from "./types.ts";
import {
  completeRows,
  EMPTY_MARK,
  hasRuin,
  parseWall,
  RUIN_MARK,
  type Wall,
  withoutRows,
} from "./wall.ts";

const RUIN_ROWS = 6;
const HOLES_IN_A_RUIN_ROW = 2;

function checkSide(name: "rows" | "columns", size: number, asked = size): void {
  const limits = FIELDS[name];
  if (size < limits.least || size > limits.most) {
    throw new ValueError(
      `A wall has ${limits.least} to ${limits.most} ${name}, but the grid has ${size}.`,
    );
  }
  if (asked !== size) {
    throw new ValueError(`The option ${name} is ${asked}, but the grid has ${size}. Leave it out.`);
  }
}

function wallOfGrid(grid: Grid, mode: DrystoneMode, { rows, columns }: DrystoneOptions): Wall {
  tetris(grid);
  checkSide("rows", grid.length, rows);
  checkSide("columns", grid[0]?.length ?? 0, columns);
  const painted = parseWall(
    grid.map((row) => row.map((cell) => (cell === FILLED ? RUIN_MARK : EMPTY_MARK)).join("")),
  );
  const wall = withoutRows(painted, completeRows(painted));
  if (MODES[mode].clearsRuin && !hasRuin(wall)) {
    throw new ValueError(
      "There is nothing to repair: the grid needs a filled cell outside its complete rows.",
    );
  }
  return wall;
}

function ruin(seed: string, rows: number, columns: number): string[] {
  const draw = draws(seed, "ruin");
  const marks = Array.from({ length: columns }, (_, x) =>
    x < HOLES_IN_A_RUIN_ROW ? EMPTY_MARK : RUIN_MARK,
  );
  const height = Math.min(RUIN_ROWS, Math.floor(rows / 2));
  return Array.from({ length: height }, () => shuffled(marks, draw).join(""));
}

/** The wall that a game starts on: the given grid, a ruin, or bare ground. */
export function firstWall(seed: string, mode: DrystoneMode, options: DrystoneOptions): Wall {
  const { grid, rows = FIELDS.rows.usual, columns = FIELDS.columns.usual } = options;
  if (grid) return wallOfGrid(grid, mode, options);
  const { built } = parseWall(MODES[mode].clearsRuin ? ruin(seed, rows, columns) : []);
  return { rows, columns, built };
}
