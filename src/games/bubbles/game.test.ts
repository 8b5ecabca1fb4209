import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { draws, pick } from "../../engine/draws.ts";
import { bubbles } from "./game.ts";
import { deadSquares, popsOnOffer } from "./outlook.ts";
import { NAMES } from "./squares.ts";

/** The top left of a board; the rest is empty. */
function boardOf(picture) {
  const rows = picture.trim().replaceAll(" ", "").split("\n");
  return Array.from({ length: 8 }, (_, y) => (rows[y] ?? "").padEnd(8, "."));
}

const position = (picture, options) =>
  bubbles.start("test", { mode: "foresight", board: boardOf(picture), ...options });

/** The state after a move whose blocker lands where the test wants it. */
const after = (state, move, nextBlocker = "h8") =>
  bubbles.play(bubbles.suppose({ ...bubbles.view(state), nextBlocker }, "test"), move);

const viewAfter = (...args) => bubbles.view(after(...args));

describe("lines", () => {
  test("three in a row do not pop", () => {
    expect(viewAfter(position("o o"), "c1")).toMatchObject({ score: 0, turn: 1 });
  });

  test("a line of five scores 5", () => {
    const view = viewAfter(position("o o . o o"), "c1");
    expect(view).toMatchObject({ score: 5, multiplier: 1 });
    expect(view.board[0]).toBe("........");
  });

  test("a line does not wrap around the edge, or pass a blocker", () => {
    expect(viewAfter(position(". . . . . . o o\n. o"), "a2").score).toBe(0);
    expect(viewAfter(position("o # o . o"), "d1").score).toBe(0);
  });

  test("a cross pops both lines and counts the shared bubble once; another makes it 7 × 5", () => {
    const first = after(
      position(`
        . . . o . . . o
        . . . o . . . o
        . . . o . . . o
        o o o . # . . .
        . . . . . . o .
        . . . . . o . .
        . . . . o . . .`),
      "d4",
    );
    expect(bubbles.view(first)).toMatchObject({ multiplier: 3, score: 21 });
    const second = after(first, "h4");
    expect(bubbles.view(second)).toMatchObject({ multiplier: 5, score: 21 + 35, crosses: 2 });
    expect(viewAfter(second, "a1")).toMatchObject({ multiplier: 1, score: 56 });
  });

  test("one move can make four lines", () => {
    const star = position(`
      o . . o . . o
      . o . o . o .
      . . o o o . .
      o o o . . . .`);
    expect(viewAfter(star, "d4").events[1]).toMatchObject({
      lines: 4,
      multiplier: 5,
      points: 13 * 5,
    });
  });
});

describe("blockers", () => {
  test.each([
    ["c1", "empty"],
    ["a1", "bubble"],
    ["b1", "blocker"],
  ])("one on %s hits: %s", (square, hit) => {
    const view = viewAfter(position("o #"), "d4", square);
    expect(view.events).toEqual([
      { type: "place", square: "d4" },
      { type: "blocker", square, hit },
    ]);
    expect(view.board.join("")[NAMES.indexOf(square)]).toBe("#");
    expect(view.score).toBe(0);
  });

  test("landing first, one can spoil the line just made", () => {
    expect(viewAfter(position("o o o"), "d1", "b1").score).toBe(4);
    expect(viewAfter(position("o o o", { blockerFirst: true }), "d1", "b1").score).toBe(0);
  });

  test("landing first on the new bubble, one lets nothing pop", () => {
    const view = viewAfter(position("o o o . o o o", { blockerFirst: true }), "d1", "d1");
    expect(view).toMatchObject({ score: 0, board: boardOf("o o o # o o o") });
  });

  const landings = (seed, choose, options) => {
    const squares = [];
    for (let state = bubbles.start(seed, options); !bubbles.view(state).over; ) {
      state = bubbles.play(state, choose(bubbles.moves(state)));
      squares.push(bubbles.view(state).events.find(({ type }) => type === "blocker").square);
    }
    return squares;
  };

  test("a seed has its blockers, whatever is played", () => {
    const squares = landings("abc", (moves) => moves[0]);
    expect(squares.slice(0, 5)).toEqual(["d2", "h8", "b3", "d4", "g7"]);
    expect(landings("abc", (moves) => moves.at(-1), { blockerFirst: true })).toEqual(squares);
  });

  test("they land on all 64 squares", () => {
    const squares = [..."abcdefghij"].flatMap((seed) => landings(seed, (moves) => moves[0]));
    expect(new Set(squares).size).toBe(64);
  });

  test("only foresight shows the next one", () => {
    expect(bubbles.view(bubbles.start("abc", { mode: "foresight" })).nextBlocker).toBe("d2");
    expect(bubbles.view(bubbles.start("abc"))).not.toHaveProperty("nextBlocker");
  });
});

test("the game ends when the last run of four is blocked", () => {
  const last = position(["....####", ...Array(6).fill("########"), "#.#.#.#."].join("\n"));
  expect(deadSquares(bubbles.view(last))).toHaveLength(64 - 4);
  expect(viewAfter(last, "b8", "h8").over).toBe(false);
  expect(viewAfter(last, "b8", "c1").events.at(-1)).toEqual({ type: "over", reason: "no-lines" });
});

test("a bad move or board is refused with its cause", () => {
  expect(() => bubbles.play(position("o #"), "a1")).toThrow("a1 already holds a bubble.");
  expect(() => bubbles.play(position("o #"), "b1")).toThrow("b1 already holds a blocker.");
  expect(() => bubbles.play(position("o #"), "i9")).toThrow("from a1 to h8");
  expect(() => position("o o o o")).toThrow("cannot hold a line, and this one does: a1 b1 c1 d1.");
  expect(() => position(".\n. x")).toThrow("Row 2 of the board");
  expect(() => bubbles.start("a", { board: ["........"] })).toThrow("8 rows, not 1");
});

test("the masks, and the preview, agree with a slow reading of the rules", () => {
  const DIRECTIONS = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ];
  const reach = (board, x, y, dx, dy) =>
    board[y + dy]?.[x + dx] === "o" ? 1 + reach(board, x + dx, y + dy, dx, dy) : 0;
  const fitsLine = (board, x, y) =>
    DIRECTIONS.some(([dx, dy]) =>
      [0, 1, 2, 3].every((n) => (board[y + n * dy]?.[x + n * dx] ?? "#") !== "#"),
    );

  fc.assert(
    fc.property(fc.string({ minLength: 1 }), (seed) => {
      const draw = draws(seed, "player");
      for (let state = bubbles.start(seed); !bubbles.view(state).over; ) {
        const before = bubbles.view(state);
        expect(bubbles.moves(state)).toEqual(
          NAMES.filter((_, at) => before.board.join("")[at] === "."),
        );
        const move = pick(bubbles.moves(state), draw);
        const [x, y] = [NAMES.indexOf(move) % 8, NAMES.indexOf(move) >> 3];
        const others = DIRECTIONS.map(
          ([dx, dy]) => reach(before.board, x, y, dx, dy) + reach(before.board, x, y, -dx, -dy),
        ).filter((count) => count >= 3);
        const multiplier = others.length >= 2 ? before.multiplier + others.length : 1;
        const points = others.length ? others.reduce((a, b) => a + b, 1) * multiplier : 0;

        state = bubbles.play(state, move);
        const { score, over, board } = bubbles.view(state);
        expect(score - before.score).toBe(points);
        expect(popsOnOffer(before).get(move)?.points ?? 0).toBe(points);
        expect(over).toBe(!NAMES.some((_, at) => fitsLine(board, at % 8, at >> 3)));
      }
    }),
    { numRuns: 40 },
  );
});

test("random play averages about 52 points", () => {
  const draw = draws("random", "player");
  let total = 0;
  for (let game = 0; game < 3000; game++) {
    let state = bubbles.start(`game ${game}`);
    for (let moves = bubbles.moves(state); moves.length > 0; moves = bubbles.moves(state)) {
      state = bubbles.play(state, pick(moves, draw));
    }
    total += bubbles.view(state).score;
  }
  expect(Math.abs(total / 3000 - 52)).toBeLessThan(2);
});
