import { drystone } from "../../src/games/drystone/game.ts";

const rowsOf = (picture) => picture.trim().replaceAll(" ", "").split("\n");

/** A game on the pictured wall, where x is filled, under empty rows up to `rows`. */
export function wall(picture, { rows = 8, ...options } = {}) {
  const drawn = rowsOf(picture);
  const marks = [...Array(rows - drawn.length).fill(".".repeat(drawn[0].length)), ...drawn];
  const grid = marks.map((row) => [...row].map((mark) => (mark === "x" ? "x" : " ")));
  return drystone.start("test", { grid, ...options });
}

/** The state with some of what its view shows changed, such as the run or the buckets. */
export const having = (state, changed) =>
  drystone.suppose({ ...drystone.view(state), ...changed }, "test");

export const after = (state, moves) =>
  moves.split(" ").reduce((before, move) => drystone.play(before, move), state);

export const viewAfter = (state, moves) => drystone.view(after(state, moves));

/** The rows of the wall that hold something. */
export const builtRows = (view) => view.board.filter((row) => /[^.]/.test(row));

/** The left edge and lowest row of the stone in play. */
export const cornerOf = ({ stone }) =>
  [0, 1].map((axis) => Math.min(...stone.cells.map((cell) => cell[axis])));
