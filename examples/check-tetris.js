// Checks tetris(grid) against what you expect of it. Run: node examples/check-tetris.js
import { tetris, ValueError } from "gridcade";

/** True if tetris gives the expected count or, with `exception`, throws a ValueError. */
export function check_tetris(grid, expected, exception = false) {
  try {
    const lines = tetris(grid);
    return !exception && lines === expected;
  } catch (error) {
    if (error instanceof ValueError) return exception;
    throw error;
  }
}

const wall = [
  [" ", " ", " ", " ", " "],
  [" ", " ", " ", " ", " "],
  [" ", " ", " ", "x", " "],
  ["x", " ", " ", "x", "x"],
  ["x", "x", "x", "x", "x"],
  ["x", "x", "x", " ", "x"],
  ["x", "x", "x", "x", "x"],
  ["x", "x", "x", "x", "x"],
  ["x", " ", "x", "x", " "],
  ["x", "x", "x", "x", "x"],
];

const ragged = [
  [" ", " ", " "],
  ["x", "x"],
  ["x", "x", "x"],
];

function report(claim, passed) {
  console.log(`${passed ? "passed" : "FAILED"}: ${claim}`);
  if (!passed) process.exitCode = 1;
}

report("the wall has 4 complete lines", check_tetris(wall, 4, false));
report("the ragged grid throws a ValueError", check_tetris(ragged, null, true));
