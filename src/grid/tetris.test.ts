import fc from "fast-check";
import { expect, test } from "vitest";
import { ValueError } from "../engine/errors.ts";
import { tetris } from "./tetris.ts";

const grid = (...rows) => rows.map((row) => [...row]);

test.each([
  [[], 0],
  [[[]], 0],
  [grid("x"), 1],
  [grid("xxx", "x x", "   ", "xxx"), 2],
])("%j has %i complete lines", (rows, lines) => {
  expect(tetris(rows)).toBe(lines);
});

test("rows of unequal length are refused before any cell is looked at", () => {
  expect(() => tetris(grid("q ", "xx", "x"))).toThrow(
    new ValueError("non-rectangle grid is invalid"),
  );
});

test.each(["X", ".", "", "xx", 1, null, undefined])("the cell %j is refused by place", (cell) => {
  expect(() => tetris([[..."xxx"], ["x", " ", cell]])).toThrow(/row 2, column 3/);
});

test.for([null, "xx", ["xx"], [["x"], null]])("%j is not a grid", (value) => {
  expect(() => tetris(value)).toThrow(ValueError);
});

test("it counts the full rows of any grid, and never changes it", () => {
  const row = fc.array(fc.constantFrom("x", " "), { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(fc.array(row), (rows) => {
      const frozen = Object.freeze(rows.map((cells) => Object.freeze(cells)));
      expect(tetris(frozen)).toBe(rows.filter((cells) => cells.join("") === "xx").length);
    }),
  );
});
