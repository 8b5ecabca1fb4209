import { expect, test } from "vitest";
import { having, viewAfter, wall } from "../../tests/support/walls.ts";
import { drystoneMarks, lastMoveOf } from "./drystone.ts";

test("a stone keeps its seed from the hand to the wall, and what is left of it is one stone", () => {
  const start = wall("x . . .", { queue: "SP" });
  const { held, landing } = drystoneMarks(viewAfter(start, "right"));
  expect(landing).toMatchObject({ isGood: true, word: "Snug" });
  const view = viewAfter(start, "right hard");
  expect(lastMoveOf(view)).toEqual({
    laid: { ...held, cells: landing.cells },
    points: 21,
    sunk: [0],
  });
  expect(drystoneMarks(view).stones).toEqual([
    {
      ...held,
      cells: [
        [1, 0],
        [2, 0],
        [3, 0],
      ],
    },
  ]);
});

test("mortar is shown as gaps, and then as a move without points", () => {
  const start = having(wall("x . . . .\n. x . . ."), { buckets: 1 });
  expect(drystoneMarks(viewAfter(start, "left")).gaps).toEqual([[0, 0]]);
  expect(lastMoveOf(viewAfter(start, "mortar"))).toMatchObject({
    laid: { type: "m", cells: [[0, 0]] },
    points: 0,
  });
});

test("the stone that overflows is drawn whole, above the string", () => {
  const view = viewAfter(wall(". . . .", { rows: 5, queue: "SSS" }), "hard hard hard");
  const { stones, held } = drystoneMarks(view);
  expect(held).toBeUndefined();
  expect(stones.find(({ seed }) => seed === 3).cells.map(([, y]) => y)).toEqual([4, 4, 4, 5, 5, 5]);
});
