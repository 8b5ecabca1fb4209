import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  gridOf,
  plainPlaces,
  plainReach,
  plainSolutions,
} from "../../../tests/support/plain-mend.ts";
import { IllegalMoveError, ValueError } from "../../engine/errors.ts";
import { mend } from "./game.ts";
import { cellCounts } from "./options.ts";

const KNOWN = { heights: [2, 2, 0, 0, 5, 3], line: 6, stones: "WPLSAC" };
const viewOf = (seed, options) => mend.view(mend.start(seed, options));
const written = ({ heights, line, stones }) => `${heights.join("")} ${line} ${stones}`;
const digest = (views) =>
  createHash("sha256").update(views.map(written).join()).digest("hex").slice(0, 16);
const steps = Array.from({ length: 60 }, (_, index) => viewOf("a", { step: index + 1 }));

/** Along the one solution: each stone's number of places, and the most that follow a wrong one. */
function audit(view) {
  let grid = gridOf(view);
  const solutions = plainSolutions(grid, view.stones);
  expect(solutions).toHaveLength(1);
  let slack = 0;
  const choices = solutions[0].map((right, index) => {
    const places = plainPlaces(grid, view.stones[index]);
    for (const { move, after } of places) {
      if (move === right) grid = after;
      else slack = Math.max(slack, plainReach(after, view.stones.slice(index + 1)));
    }
    return places.length;
  });
  return { choices, slack };
}

describe("the rules", () => {
  const start = mend.start("a", KNOWN);

  test("the known answer", () => {
    const moves = ["1:3", "3:0", "6:1", "3:1", "1:0", "4:1"];
    expect(mend.solutions(start)).toEqual([moves]);
    expect(mend.view(moves.reduce(mend.play, start))).toMatchObject({
      board: ["AAACCL", "AWAC#L", "WWSS#L", "WWSS##", "##SS##", "##PP##"],
      stones: "",
      score: 1,
      won: true,
      over: true,
    });
  });

  test.each([
    ["2:0", "The Wedge would not be snug: it leaves a gap in column 3."],
    ["5:0", "stick out past the post: turned so, its last column is 4."],
    ["1:4", "such as 3:1"],
    ["0:0", "such as 3:1"],
  ])("%s is refused", (move, reason) => {
    expect(() => mend.play(start, move)).toThrow(IllegalMoveError);
    expect(() => mend.play(start, move)).toThrow(reason);
  });

  test("a stone may not stand above the line, and may be turned further than it needs", () => {
    const state = mend.start("a", { heights: [0, 0, 1, 1], line: 1, stones: "P" });
    expect(() => mend.play(state, "1:1")).toThrow("above the string line");
    expect(mend.view(mend.play(state, "1:2")).won).toBe(true);
  });

  test("it is failed when the next stone has no place, even the first", () => {
    const view = viewOf("a", { heights: [0, 1, 0, 1], line: 1, stones: "P" });
    expect(view).toMatchObject({ over: true, won: false, score: 0, events: [{ reason: "stuck" }] });
  });

  test.each([
    [{ ...KNOWN, stones: "WPLSA" }, "The stones have 21 cells, but the wall is missing 24."],
    [{ ...KNOWN, line: 4 }, "Column 5 is 5 high, above the line at 4."],
    [{ ...KNOWN, line: 16 }, "from 1 to 15"],
    [{ ...KNOWN, heights: [0, 0, 0] }, "4 to 9 columns, not 3"],
    [{ ...KNOWN, heights: new Array(10).fill(0) }, "4 to 9 columns, not 10"],
    [{ ...KNOWN, heights: [0, 0, 0, -1] }, "whole numbers"],
    [{ ...KNOWN, stones: "P".repeat(11) }, "1 to 10 of the initials"],
    [{ ...KNOWN, stones: "WPLSAX" }, "1 to 10 of the initials"],
    [{ ...KNOWN, step: 3 }, "not both"],
    [{ line: 3 }, "all three"],
    [{ step: 61 }, "from 1 to 60"],
  ])("%j is refused", (options, reason) => {
    expect(() => mend.start("a", options)).toThrow(ValueError);
    expect(() => mend.start("a", options)).toThrow(reason);
  });
});

describe("solutions", () => {
  // The stones' cells are dug out of a full wall, from columns chosen by chance.
  const positions = fc
    .tuple(
      fc.stringMatching(/^[PLCWAS]{1,5}$/),
      fc.integer({ min: 4, max: 7 }),
      fc.infiniteStream(fc.nat(1000)),
    )
    .map(([stones, columns, chances]) => {
      const heights = new Array(columns).fill(8);
      while (cellCounts({ heights, line: 8, stones }).reduce((a, b) => a - b) < 0) {
        const open = [...heights.keys()].filter((x) => heights[x] > 0);
        heights[open[chances.next().value % open.length]]--;
      }
      return { heights, line: 8, stones };
    });

  test("moves and solutions are those of the obvious solver", () => {
    let solvable = 0;
    const agrees = fc.property(positions, (position) => {
      const state = mend.start("a", position);
      const moves = plainPlaces(gridOf(position), position.stones[0]).map(({ move }) => move);
      expect(mend.moves(state).toSorted()).toEqual(moves.toSorted());
      const all = plainSolutions(gridOf(position), position.stones);
      expect(mend.solutions(state, Infinity).toSorted()).toEqual(all.toSorted());
      if (all.length > 0) solvable++;
    });
    fc.assert(agrees, { numRuns: 400 });
    expect(solvable).toBeGreaterThan(10);
  });

  test("an open wall gives 100, or as many as are asked for", () => {
    const open = mend.start("a", { heights: [0, 0, 0, 0, 0, 0], line: 4, stones: "PPLLCCPPPP" });
    expect([undefined, 3, 0].map((limit) => mend.solutions(open, limit).length)).toEqual([
      100, 3, 0,
    ]);
    expect(() => mend.solutions(open, -1)).toThrow(ValueError);
  });
});

describe.each([
  ["easy", 4, 1, "44e513093606d566"],
  ["medium", 6, 2, "efc8e064eb2c2412"],
  ["hard", 8, 3, "14f7eb4139557b8e"],
])("%s", (mode, stones, mostSlack, pinned) => {
  const views = Array.from({ length: 40 }, (_, seed) => viewOf(`seed ${seed}`, { mode }));

  test("each deal has one solution, real choices and early dead ends", () => {
    for (const view of views) {
      const { choices, slack } = audit(view);
      expect(choices).toHaveLength(stones);
      expect([6, 7]).toContain(view.heights.length);
      expect(slack).toBeLessThanOrEqual(mostSlack);
      expect(choices[0]).toBeGreaterThan(1);
      expect(choices.filter((places) => places > 1).length).toBeGreaterThanOrEqual(stones / 2);
    }
  });

  test("a seed is the puzzle that it has always been", () => {
    expect(digest(views)).toBe(pinned);
  });
});

describe("the ladder", () => {
  test("its steps never change, whatever the seed", () => {
    expect(digest(steps)).toBe("bbde8b4334b5ca7a");
    expect(viewOf("b", { step: 7 })).toEqual(steps[6]);
  });

  test("each step has one solution, and traps no deeper than its sentences have said", () => {
    for (const view of steps) {
      const deepest = [15, 32, 49].filter((from) => view.step >= from).length;
      expect(audit(view).slack).toBeLessThanOrEqual(deepest);
    }
  });

  test("it climbs from 1 stone to 8, and its effort never falls", () => {
    const effortOf = (grid, stones) =>
      (stones ? plainPlaces(grid, stones[0]) : []).reduce(
        (sum, { after }) => sum + 1 + effortOf(after, stones.slice(1)),
        0,
      );
    const counts = steps.map(({ stones }) => stones.length);
    const efforts = steps.map((view) => effortOf(gridOf(view), view.stones));
    expect([...new Set(counts)]).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    for (const each of [counts, efforts]) expect(each).toEqual(each.toSorted((a, b) => a - b));
  });
});
