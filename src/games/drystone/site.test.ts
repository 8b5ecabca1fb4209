import { describe, expect, test } from "vitest";
import { after, builtRows, having, viewAfter, wall } from "../../../tests/support/walls.ts";
import { drystone } from "./game.ts";

const { start, view } = drystone;

describe("points", () => {
  test("three Lintels laid flat score 1 + 2 + (3 + 20)", () => {
    const end = viewAfter(
      start("a", { queue: "LLL" }),
      "left left left hard hard right right right hard",
    );
    expect(end).toMatchObject({ score: 26, lines: 1, run: 3 });
    expect(end.events).toMatchObject([
      { type: "set", snug: true, points: 23 },
      { type: "clear", rows: [0] },
    ]);
  });

  test("two rows give 60", () => {
    const before = wall(
      `x . . . x
       x . . . x`,
      { queue: "S" },
    );
    expect(viewAfter(before, "hard").score).toBe(1 + 60);
  });

  test("three rows give 150, and the rows above come down", () => {
    const before = wall(
      `x . . . .
       x x . x x
       x x . x x
       x x . x x`,
      { queue: "L" },
    );
    const end = viewAfter(before, "cw hard");
    expect([end.score, builtRows(end)]).toEqual([1 + 150, ["x...."]]);
  });

  test("a stone over a gap is not snug: the run falls to 0, and only rows score", () => {
    const before = having(
      wall(
        `x . . . x
         x x . x x`,
        { queue: "L" },
      ),
      { run: 7 },
    );
    expect(view(before).snug).toBe(false);
    expect(viewAfter(before, "hard")).toMatchObject({ run: 0, score: 20 });
  });

  test("an Arch is snug only with something under its middle", () => {
    expect(viewAfter(wall(". . . . .", { queue: "A" }), "hard").run).toBe(0);
    expect(viewAfter(wall(". . x . .", { queue: "A" }), "hard").run).toBe(1);
  });

  test("the run scores up to 10, times the level", () => {
    const before = having(wall(". . . . .", { queue: "P", level: 3 }), { run: 14 });
    expect(viewAfter(before, "soft hard")).toMatchObject({ run: 15, score: 10 * 3 });
  });

  test("the eighth line raises the level, after it has scored", () => {
    const end = viewAfter(having(wall("x . . x", { queue: "P" }), { lines: 7 }), "hard");
    expect(end).toMatchObject({ level: 2, score: 21 });
    expect(end.events.at(-1)).toEqual({ type: "level", level: 2 });
    expect(view(having(start("a"), { lines: 200 })).level).toBe(12);
  });

  test("a stone that overflows still scores, and ends the game", () => {
    const tower = wall(
      `. x x .
       . x x .
       . x x .
       . x x .`,
      { rows: 4, queue: "P" },
    );
    expect(viewAfter(tower, "hard")).toMatchObject({
      over: true,
      score: 1,
      stone: null,
      won: false,
    });
  });

  test("a stone that sticks out is safe if its rows sink", () => {
    const brim = wall(
      `x . x x
       . x x x
       . x x x
       . x x x`,
      { rows: 4, queue: "P" },
    );
    expect(viewAfter(brim, "cw hard")).toMatchObject({ over: false, lines: 1 });
  });
});

describe("mortar", () => {
  test.each([
    [8, 0, 0],
    [9, 0, 1],
    [19, 1, 2],
    [29, 3, 3],
  ])("a snug stone after a run of %i turns %i buckets into %i", (run, buckets, expected) => {
    expect(viewAfter(having(start("a", { queue: "P" }), { run, buckets }), "hard").buckets).toBe(
      expected,
    );
  });

  const gappy = wall(`
    x x . . .
    . x . x x
    x . x x x`);

  test("it fills the gaps of the highest row that has any, and no open cell", () => {
    const before = having(gappy, { buckets: 1, run: 4, canSwap: false });
    expect(view(before).mendable).toEqual([[0, 1]]);
    const end = viewAfter(before, "mortar");
    expect(builtRows(end)).toEqual(["xx...", "mx.xx", "x.xxx"]);
    expect(end).toMatchObject({ buckets: 0, run: 4, canSwap: false });
  });

  test("a row that it completes is a line, for no points", () => {
    const end = viewAfter(having(gappy, { buckets: 2 }), "mortar mortar");
    expect(end).toMatchObject({ lines: 1, score: 0 });
    expect(end.events).toEqual([
      { type: "mortar", cells: [[1, 0]] },
      { type: "clear", rows: [0] },
    ]);
  });

  test("without a bucket or a gap it is blocked", () => {
    for (const before of [gappy, having(wall("x x . . ."), { buckets: 1 })]) {
      expect(viewAfter(before, "soft mortar")).toEqual(viewAfter(before, "soft"));
    }
  });
});

describe("modes", () => {
  test("race is won with the 25th line, and its level stays", () => {
    const end = viewAfter(
      having(wall("x . . x", { queue: "P", mode: "race" }), { lines: 24 }),
      "hard",
    );
    expect(end).toMatchObject({ over: true, won: true, level: 1, ending: "goal" });
  });

  test("overflow beats a goal reached with it", () => {
    const brim = wall(
      `x x . x
       . x x x
       . x x x
       . x x x`,
      { rows: 4, queue: "L", mode: "race" },
    );
    const end = viewAfter(having(brim, { lines: 24 }), "cw right hard");
    expect(end).toMatchObject({ lines: 25, won: false, ending: "overflow" });
  });

  test("daylight ends at frame 9,000, in the middle of a wait", () => {
    const end = viewAfter(having(start("a", { mode: "daylight" }), { frame: 8990 }), "wait:60");
    expect(end).toMatchObject({ frame: 9000, events: [{ type: "over", reason: "time" }] });
  });

  test.each([
    [15, 6],
    [7, 3],
  ])("repair on %i rows starts with a bucket and %i rows of two holes each", (rows, ruined) => {
    const first = view(start("a", { mode: "repair", rows }));
    expect(builtRows(first).map((row) => row.replaceAll("x", ""))).toEqual(
      Array(ruined).fill(".."),
    );
    expect(first.buckets).toBe(1);
  });

  test("repair is won when no cell of the ruin is left, by mortar too", () => {
    const covered = after(wall("x . x x x", { mode: "repair", queue: "L" }), "hard");
    expect(view(covered).over).toBe(false);
    expect(viewAfter(covered, "mortar")).toMatchObject({ won: true, lines: 1 });
  });

  test("in calm a stone neither falls nor sets", () => {
    const first = start("a", { mode: "calm", rows: 4 });
    expect(viewAfter(first, "wait:3600").stone).toEqual(view(first).stone);
    expect(viewAfter(first, "soft soft soft soft wait:3600")).toMatchObject({
      stones: 0,
      frame: 3600,
    });
  });
});

test("a grid's complete rows are removed without points", () => {
  const first = view(wall("x . . .\n x x x x"));
  expect([builtRows(first), first.score, first.lines]).toEqual([["x..."], 0, 0]);
});

test("the view tells which cells are one stone", () => {
  const end = viewAfter(wall("x . . . . .", { queue: "PP" }), "left hard right hard");
  expect([end.board.at(-1), end.stoneNumbers.at(-1)]).toEqual(["xPPPP.", [0, 1, 1, 2, 2, 0]]);
});
