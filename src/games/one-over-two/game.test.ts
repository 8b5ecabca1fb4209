import fc from "fast-check";
import { expect, test } from "vitest";
import { draws, pick } from "../../engine/draws.ts";
import { drystone } from "../drystone/game.ts";
import { STONES } from "../drystone/stones.ts";
import { oneOverTwo as game } from "./game.ts";

const after = (queue, moves) => moves.split(" ").reduce(game.play, game.start("a", { queue }));
const drops = (state) => game.moves(state).filter((move) => move !== "toss");

test.each([
  ["PLCWAS", [17, 200, 1724, 7492, 4611, 5274]],
  ["ASWCLP", [7, 50, 135, 360, 658, 1508]],
])("the ways to lay %s", (queue, ways) => {
  let states = [game.start("a", { queue })];
  const counts = ways.map(() => {
    states = states.flatMap((state) => drops(state).map((move) => game.play(state, move)));
    return states.length;
  });
  expect(counts).toEqual(ways);
});

test("a refusal names the part of the rule", () => {
  const state = after("LLP", "1:0 4:0");
  expect(() => game.play(state, "6:0")).toThrow("leaves a gap in column 7");
  expect(() => game.play(state, "1:0")).toThrow("rest on one Lintel only");
  expect(() => game.play(state, "9:0")).toThrow("past the post");
  expect(game.view(game.play(state, "3:2")).board.slice(-2)).toEqual(["..PP.....", "LLLLLL..."]);
});

test("complete rows sink, and a stone that has partly sunk is still one stone", () => {
  const state = after("SLLPP", "1:0 4:0 7:0");
  expect(game.view(state)).toMatchObject({
    score: 3,
    lines: 1,
    heights: [1, 1, 1, 0, 0, 0, 0, 0, 0],
    events: [
      { type: "lay", stone: "L" },
      { type: "clear", rows: [0] },
    ],
  });
  expect(() => game.play(state, "1:0")).toThrow("one Slab only");
});

test("three stones may be tossed, and score nothing", () => {
  const state = after("PLCW", "toss toss toss");
  expect(game.view(state)).toMatchObject({ score: 0, tosses: 0, stone: "W", over: false });
  expect(() => game.play(state, "toss")).toThrow("All 3 tosses are used.");
});

test("the stones come as in Drystone", () => {
  const { stone, queue } = drystone.view(drystone.start("same"));
  expect(game.view(game.start("same"))).toMatchObject({ stone: stone.type, queue });
});

/** The rules cell by cell, on rows of stone numbers from the ground up. A text is a refusal. */
function slowly(rows, { cells }, left, number) {
  const at = (x, y) => rows[y]?.[x] ?? 0;
  const isFree = (y) => y >= 0 && cells.every(([dx, dy]) => !at(left + dx, y + dy));
  let y = 20;
  while (isFree(y - 1)) y--;
  const next = Array.from({ length: 24 }, (_, row) => [...(rows[row] ?? Array(9).fill(0))]);
  for (const [dx, dy] of cells) next[y + dy][left + dx] = number;
  const under = cells.map(([dx, dy]) => next[y + dy - 1]?.[left + dx] ?? "ground");
  if (under.includes(0)) return "snug";
  if (!under.includes("ground") && new Set([number, ...under]).size < 3) return "joint";
  const standing = next.filter((row) => row.includes(0));
  return standing.slice(15).flat().some(Boolean) ? "top row" : standing;
}

test("every drop is taken or refused as a slow, obvious version says", () => {
  const met = new Set();
  // Few games come near the top row, so some start from a wall of pillars.
  const walls = fc.constantFrom([0, 0, 0, 0, 0, 0, 0, 0, 0], [14, 14, 13, 13, 12, 12, 12, 0, 0]);
  const property = fc.property(fc.string({ minLength: 1 }), walls, (seed, heights) => {
    const draw = draws(seed, "player");
    const tops = heights.map((height, x) => height && 100 + x);
    const pillar = (height, x) => Array.from({ length: height }, (_, y) => [x, y]);
    const laid = heights.map((high, x) => ({
      stone: "L",
      number: 100 + x,
      cells: pillar(high, x),
    }));
    let state = game.suppose({ ...game.view(game.start(seed)), heights, tops, laid }, seed);
    let rows = Array.from({ length: 15 }, (_, y) =>
      tops.map((top, x) => (y < heights[x] ? top : 0)),
    );
    for (let number = 1; !game.view(state).over; number++) {
      const legal = new Map();
      for (const facing of STONES[game.view(state).stone].facings) {
        for (let x = 0; x + facing.width <= 9; x++) {
          const [move, outcome] = [`${x + 1}:${facing.turns}`, slowly(rows, facing, x, number)];
          if (typeof outcome !== "string") legal.set(move, outcome);
          else expect(() => game.play(state, move)).toThrow(outcome);
          if (typeof outcome === "string") met.add(outcome);
        }
      }
      expect(drops(state).sort()).toEqual([...legal.keys()].sort());
      const move = legal.size > 0 ? pick([...legal.keys()], draw) : "toss";
      [state, rows] = [game.play(state, move), legal.get(move) ?? rows];
      const shown = rows.map((row) => row.map(() => 0));
      for (const { number, cells } of game.view(state).laid) {
        for (const [x, y] of cells) shown[y][x] = number;
      }
      expect(shown).toEqual(rows);
    }
  });
  fc.assert(property, { numRuns: 16 });
  expect([...met].sort()).toEqual(["joint", "snug", "top row"]);
});
