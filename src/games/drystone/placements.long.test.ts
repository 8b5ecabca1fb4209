import fc from "fast-check";
import { expect, test } from "vitest";
import { plainSearch } from "../../../tests/support/plain-search.ts";
import { draws } from "../../engine/draws.ts";
import { drystone } from "./game.ts";

const { start, play, view, placements } = drystone;

function sequences(state, stones) {
  const ways = placements(state).filter(({ swap }) => !swap);
  if (stones === 1) return ways.length;
  return ways.reduce((sum, { moves }) => sum + sequences(moves.reduce(play, state), stones - 1), 0);
}

test.each([
  ["PLCW", [17, 272, 8_870, 273_182]],
  ["ASWC", [30, 450, 14_054, 490_218]],
])("the sequences of placements for %s number %j", (queue, counts) => {
  expect([1, 2, 3, 4].map((stones) => sequences(start("a", { queue }), stones))).toEqual(counts);
});

test("on rough walls they are those of a plain search, and every path sets its cells", () => {
  const roughWall = fc.record({
    seed: fc.string({ minLength: 1 }),
    rows: fc.integer({ min: 4, max: 12 }),
    columns: fc.integer({ min: 4, max: 20 }),
    filledShare: fc.integer({ min: 5, max: 50 }),
    openRows: fc.integer({ min: 0, max: 3 }),
    opening: fc.array(fc.constantFrom("soft", "soft", "soft", "left", "right", "cw"), {
      maxLength: 14,
    }),
  });
  const names = (list) => list.map(({ cells, swap }) => `${swap} ${cells}`).sort();

  fc.assert(
    fc.property(roughWall, ({ seed, rows, columns, filledShare, openRows, opening }) => {
      const draw = draws(seed, "wall");
      const grid = Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, () =>
          row >= openRows && draw(100) < filledShare ? "x" : " ",
        ),
      );
      const state = opening.reduce(play, start(seed, { grid }));
      const found = placements(state);
      expect(names(found)).toEqual(names(plainSearch(drystone, state)));
      const setCells = found.map(({ moves }) => view(moves.reduce(play, state)).events[0].cells);
      expect(setCells).toEqual(found.map(({ cells }) => cells));
    }),
    { numRuns: 250 },
  );
});
