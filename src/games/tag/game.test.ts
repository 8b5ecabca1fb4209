import fc from "fast-check";
import { expect, test } from "vitest";
import { draws, pick } from "../../engine/draws.ts";
import { tag } from "./game.ts";
import { crossThreats, prospects } from "./outlook.ts";

const boardOf = (...rows) => Array.from({ length: 8 }, (_, y) => (rows[y] ?? "").padEnd(8, "."));
const after = (options, ...moves) => moves.reduce(tag.play, tag.start("a", options));
const CROSS = boardOf("...o", "...o", "...o", "ooo.");

test("an empty board has the known numbers of openings", () => {
  const count = (state, depth) =>
    depth === 1
      ? tag.moves(state).length
      : tag.moves(state).reduce((sum, move) => sum + count(tag.play(state, move), depth - 1), 0);
  const counts = [1, 2, 3, 4, 5].map((depth) => count(after({ board: boardOf() }), depth));
  expect(counts).toEqual([64, 420, 2_520, 14_196, 78_716]);
});

test("a seed deals eight blockers", () => {
  const boards = ["a", "b", "c"].map((seed) => tag.view(tag.start(seed)).board.join(""));
  for (const board of boards) expect(board.replaceAll(".", "")).toBe("########");
  expect(new Set(boards).size).toBe(3);
});

test("a line scores for whoever completes it, and a cross wins outright", () => {
  const line = tag.view(after({ board: boardOf() }, "a1", "b1", "c1", "d1"));
  expect(line).toMatchObject({ scores: [0, 4], score: 0, last: "d1", toMove: 0, winner: null });
  const cross = tag.view(after({ board: CROSS }, "e5", "d4"));
  expect(cross).toMatchObject({ scores: [0, 21], over: true, toMove: null, winner: 1 });
});

test("a head start counts towards 20", () => {
  expect(tag.view(after({ board: boardOf("ooo"), scores: [16, 0] }, "d1")).winner).toBe(0);
  expect(tag.view(after({ board: boardOf("ooo"), scores: [15, 0] }, "d1")).winner).toBe(null);
});

test("a bubble must touch the last one, unless no touching square is empty", () => {
  expect(() => after({ board: boardOf() }, "a1", "c1")).toThrow("c1 does not touch a1");
  const boxed = after({ board: boardOf(".#", "#o") }, "a1");
  expect(tag.moves(boxed)).toHaveLength(60);
  expect(tag.view(tag.play(boxed, "h8")).last).toBe("h8");
});

test.each([
  [{ scores: [20, 0] }, "a pair of whole numbers from 0 to 19"],
  [{ scores: [1] }, "a pair"],
  [{ scores: [0.5, -1] }, "a pair"],
  [{ board: boardOf("oooo") }, "cannot hold a line"],
  [{ board: new Array(8).fill("########") }, "No line can be made"],
])("%j is refused", (options, cause) => {
  expect(() => tag.start("a", options)).toThrow(cause);
});

test("the outlook names the squares that hand over a cross, and the cross itself", () => {
  const view = tag.view(after({ board: CROSS }, "f5"));
  expect(crossThreats(view)).toEqual({ crosses: [], risky: ["e4", "e5"] });
  const next = tag.view(after({ board: CROSS }, "f5", "e5"));
  expect(crossThreats(next).crosses).toEqual(["d4"]);
  expect(prospects(next).find(({ wins }) => wins)).toMatchObject({ pop: { points: 21 } });
});

/** The rules again, on a grid of characters. */
function obviousGame(rows, scores) {
  const grid = rows.map((row) => [...row]);
  const cells = grid.flatMap((row, y) => row.map((_, x) => [x, y]));
  const nameOf = ([x, y]) => `${"abcdefgh"[x]}${y + 1}`;
  const ray = ([x, y], dx, dy) =>
    grid[y + dy]?.[x + dx] === "o" ? [[x + dx, y + dy], ...ray([x + dx, y + dy], dx, dy)] : [];
  let last = null;
  let seat = 0;
  return {
    view: () => ({ board: grid.map((row) => row.join("")), scores }),
    moves() {
      if (Math.max(...scores) >= 20) return [];
      const empty = cells.filter(([x, y]) => grid[y][x] === ".");
      const near = empty.filter(
        ([x, y]) => last && Math.max(Math.abs(x - last[0]), Math.abs(y - last[1])) === 1,
      );
      return (near.length > 0 ? near : empty).map(nameOf);
    },
    play(move) {
      last = cells.find((cell) => nameOf(cell) === move);
      const lines = [
        [1, 0],
        [0, 1],
        [1, 1],
        [1, -1],
      ]
        .map(([dx, dy]) => [...ray(last, dx, dy), ...ray(last, -dx, -dy)])
        .filter((others) => others.length >= 3);
      const popped = lines.length > 0 ? [last, ...lines.flat()] : [];
      grid[last[1]][last[0]] = "o";
      for (const [x, y] of popped) grid[y][x] = ".";
      scores[seat] += popped.length * (lines.length > 1 ? lines.length + 1 : 1);
      seat = 1 - seat;
    },
  };
}

test("whole games agree with an obvious version of the rules", () => {
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), fc.nat(19), (seed, headStart) => {
      let state = tag.start(seed, { scores: [0, headStart] });
      const obvious = obviousGame(tag.view(state).board, [0, headStart]);
      const draw = draws(seed, "players");
      while (obvious.moves().length > 0) {
        expect(tag.moves(state)).toEqual(obvious.moves());
        const move = pick(obvious.moves(), draw);
        state = tag.play(state, move);
        obvious.play(move);
        expect(tag.view(state)).toMatchObject(obvious.view());
      }
      expect(tag.view(state).over).toBe(true);
    }),
    { numRuns: 60 },
  );
});
