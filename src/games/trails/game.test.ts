import { describe, expect, test } from "vitest";
import { IllegalMoveError, ValueError } from "../../engine/errors.ts";
import { tinselmoth } from "../tinselmoth/game.ts";
import { trails } from "./game.ts";

/** The top left of a board; the rest is empty. */
function position(picture, bubbles) {
  const rows = picture.split(" ");
  const board = Array.from({ length: 8 }, (_, y) => (rows[y] ?? "").padEnd(8, "."));
  return trails.start("test", { board, bubbles });
}

const after = (state, moves) => moves.split(" ").reduce(trails.play, state);

test.each([
  ["....#.#. ....#.#. ...o.... .#..o..# #....oo. ........ .....#.. ......o.", "g7 g6"],
  [".#...... .....o.. .#....oo oo.o.... ..o..... ##...#.. .#..#..# ........", "f3 e3 d4 c4"],
  ["...##..# ......#. ........ ....#.o. .o..o..o ..o..... #....... ..o#o#..", "f5 g5 f5 e6 d7"],
])("%s is solved only by %s", (picture, moves) => {
  const state = position(picture, moves.split(" ").length);
  expect(trails.solutions(state)).toEqual([moves.split(" ")]);
  expect(trails.view(after(state, moves))).toMatchObject({ won: true, score: 1, left: 0 });
});

describe("a trail", () => {
  const cross = position("...o ...o ...o oo.. ..#", 2);

  test("starts anywhere, and goes on by a side or a corner", () => {
    expect(trails.moves(cross)).toHaveLength(58);
    expect(trails.view(cross)).toMatchObject({ left: 2, last: null, trail: [], won: false });
    expect(trails.moves(after(cross, "c4"))).toEqual(["b3", "c3", "d4", "b5", "d5"]);
    expect(trails.moves(after(cross, "h1"))).toEqual(["g1", "g2", "h2"]);
  });

  test("goes on from a bubble that popped, onto the squares that it freed", () => {
    expect(trails.moves(after(cross, "d4"))).toContain("d3");
  });

  test.each([
    ["c4 e4", "e4 does not touch c4, the square just played."],
    ["h4 a5", "a5 does not touch h4"],
    ["d4 d4", "d4 was just played."],
    ["c4 b4", "b4 already holds a bubble."],
    ["c4 c5", "c5 already holds a blocker."],
    ["c4 d4 d5", "The game is over: every bubble has popped."],
  ])("%s is refused", (moves, reason) => {
    expect(() => after(cross, moves)).toThrow(IllegalMoveError);
    expect(() => after(cross, moves)).toThrow(reason);
  });

  test("tells what it popped", () => {
    expect(trails.view(after(cross, "c4 d4")).events).toMatchObject([
      { type: "place", square: "d4" },
      { type: "pop", lines: 2, squares: ["d1", "d2", "d3", "a4", "b4", "c4", "d4"] },
      { type: "over", reason: "goal" },
    ]);
  });

  test.each([
    ["goal", position("ooo", 6), "d1", 5],
    ["out-of-bubbles", cross, "d4 c4", 0],
    ["dead-end", position(".o o#", 3), "a1", 2],
  ])("ends with %s", (reason, state, moves, left) => {
    const end = after(state, moves);
    const won = reason === "goal";
    expect(trails.view(end)).toMatchObject({ over: true, won, score: Number(won), left });
    expect(trails.view(end).events.at(-1)).toEqual({ type: "over", reason });
    expect(trails.solutions(end)).toEqual(won ? [[]] : []);
  });

  test("has solutions from where it stands", () => {
    expect(trails.solutions(after(cross, "c4"))).toEqual([["d4"]]);
    expect(trails.solutions(after(cross, "d4"))).toEqual([]);
  });
});

test("solutions stop at the limit", () => {
  const open = position(". . . ..oo", 6);
  expect([undefined, 3, 0].map((limit) => trails.solutions(open, limit).length)).toEqual([
    100, 3, 0,
  ]);
  for (const limit of [-1, 1.5, "3", null]) {
    expect(() => trails.solutions(open, limit)).toThrow("A limit is a whole number");
  }
});

const EMPTY = Array(8).fill("........");
const ONE = EMPTY.with(0, "o.......");

test.each([
  [{ board: EMPTY, bubbles: 1 }, "holds no bubble"],
  [{ board: EMPTY.with(1, ".oooo..."), bubbles: 1 }, "this one does: b2 c2 d2 e2."],
  [
    { board: Array(8).fill("o#######").with(3, "########").with(7, "########"), bubbles: 1 },
    "no empty square",
  ],
  [{ board: [...ONE, "........"], bubbles: 1 }, "8 rows, not 9"],
  [{ board: ONE, bubbles: 7 }, "from 1 to 6, not 7"],
  [{ board: ONE }, "both board and bubbles"],
  [{ bubbles: 2 }, "both board and bubbles"],
  [{ step: 61 }, "from 1 to 60, not 61"],
  [{ step: 1, board: ONE, bubbles: 1 }, "A step has its own position"],
])("a bad position is refused: %#", (options, reason) => {
  expect(() => trails.start("a", options)).toThrow(ValueError);
  expect(() => trails.start("a", options)).toThrow(reason);
});

test("another game's easy view is not taken for its own", () => {
  const view = tinselmoth.view(tinselmoth.start("a", { mode: "easy" }));
  expect(() => trails.suppose(view, "a")).toThrow("not a view of this game");
});
