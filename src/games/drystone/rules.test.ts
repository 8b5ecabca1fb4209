import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  after,
  builtRows,
  cornerOf,
  having,
  viewAfter,
  wall,
} from "../../../tests/support/walls.ts";
import { drystone } from "./game.ts";

const { start, view } = drystone;
const dealt = (queue, options) => start("test", { queue, ...options });

describe("the stones", () => {
  test.each([
    ["P", ["...PP...."]],
    ["L", ["...LLL..."]],
    ["C", ["...C.....", "...CC...."]],
    ["W", ["...WW....", "...WWW..."]],
    ["A", ["...AAA...", "...A.A..."]],
    ["S", ["...SSS...", "...SSS..."]],
  ])("%s appears as drawn, in the middle, just above the wall", (initial, rows) => {
    expect(cornerOf(view(dealt(initial)))).toEqual([3, 15]);
    expect(builtRows(viewAfter(dealt(initial), "hard"))).toEqual(rows);
  });

  test("the rest of a chosen queue is in the view, as plain JSON", () => {
    expect(JSON.parse(JSON.stringify(view(dealt("PLCWASP")))).planned).toEqual(["A", "S", "P"]);
  });

  test("they come in loads of all six, after the chosen queue, as shown ahead", () => {
    let state = start("loads", { queue: "SSSSS", mode: "calm", rows: 40 });
    const types = [];
    const shown = [];
    while (types.length < 5 + 90) {
      types.push(view(state).stone.type);
      shown.push(view(state).queue.join(""));
      // Only the supply is under test, so the wall is taken away after each stone.
      const { site, ...stone } = after(state, "hard");
      state = { ...stone, site: { ...site, wall: state.site.wall } };
    }
    expect(types.slice(0, 5).join("")).toBe("SSSSS");
    for (let first = 5; first < types.length; first += 6) {
      expect(
        types
          .slice(first, first + 6)
          .sort()
          .join(""),
      ).toBe("ACLPSW");
    }
    for (let n = 0; n < 90; n++) expect(shown[n]).toBe(types.slice(n + 1, n + 4).join(""));
  });

  test("a supposed game finishes the load that was begun", () => {
    const known = view(start("abc"));
    const { queue } = viewAfter(drystone.suppose(known, "other"), "hard hard");
    expect([known.stone.type, ...known.queue, ...queue.slice(1)].sort().join("")).toBe("ACLPSW");
  });
});

describe("turning", () => {
  test("cw and ccw turn opposite ways", () => {
    expect(builtRows(viewAfter(dealt("W"), "cw hard"))).toEqual([
      "...WW....",
      "...WW....",
      "...W.....",
    ]);
    expect(builtRows(viewAfter(dealt("W"), "ccw hard"))).toEqual([
      "....W....",
      "...WW....",
      "...WW....",
    ]);
  });

  test("a turn as the stone appears keeps its lowest row, and its middle", () => {
    expect(cornerOf(viewAfter(dealt("L"), "cw"))).toEqual([4, 15]);
    expect(cornerOf(viewAfter(dealt("L"), "cw cw"))).toEqual([3, 15]);
    expect(cornerOf(viewAfter(dealt("P"), "cw cw"))).toEqual([3, 15]);
  });

  test("a turn against either post nudges the stone away from it", () => {
    expect(cornerOf(viewAfter(dealt("L"), "cw left left left left cw"))).toEqual([0, 15]);
    expect(cornerOf(viewAfter(dealt("L"), "cw right right right right cw"))).toEqual([6, 15]);
  });

  test("with no room to the sides it is nudged down, then up, and else blocked", () => {
    const upright = (picture, lowered) =>
      after(wall(picture, { rows: 4, queue: "P" }), `cw${" soft".repeat(lowered)}`);
    expect(cornerOf(viewAfter(upright("x.xx\n x..x", 3), "cw"))).toEqual([1, 0]);
    expect(cornerOf(viewAfter(upright("x.xx", 4), "cw"))).toEqual([1, 1]);
    const stuck = upright("x.xx\n x.xx", 4);
    expect(viewAfter(stuck, "cw")).toEqual(view(stuck));
  });
});

describe("the barrow", () => {
  test("swap takes the next stone, once until a stone is set, and then trades", () => {
    expect(viewAfter(dealt("PLCW"), "left soft swap swap")).toMatchObject({
      stone: view(dealt("L")).stone,
      barrow: "P",
      canSwap: false,
    });
    expect(viewAfter(dealt("PLCW"), "swap hard swap")).toMatchObject({
      stone: { type: "P" },
      barrow: "C",
    });
  });

  test.each(["swap", "mortar"])("after %s under an overhang, the stone appears as new", (move) => {
    const cave = having(wall("xx...\n .....", { rows: 4, queue: "PS" }), { buckets: 1 });
    const inside = after(cave, "right soft soft soft soft left left");
    expect(cornerOf(view(inside))).toEqual([0, 0]);
    expect(cornerOf(viewAfter(inside, move))).toEqual([1, 4]);
  });
});

describe("falling and setting", () => {
  test.each([48, 40, 33, 27, 22, 18, 14, 11, 8, 6, 4, 3].map((frames, n) => [n + 1, frames]))(
    "at level %i a row takes %i frames",
    (level, frames) => {
      expect(cornerOf(viewAfter(dealt("P", { level }), `wait:${frames - 1}`))[1]).toBe(15);
      expect(cornerOf(viewAfter(dealt("P", { level }), `wait:${frames}`))[1]).toBe(14);
    },
  );

  test("moving the stone never zeroes the count of its fall", () => {
    expect(cornerOf(viewAfter(dealt("P"), "wait:47 left cw soft wait:1"))[1]).toBe(13);
  });

  const onLedge = after(wall("xxx..", { rows: 4, queue: "P" }), "soft soft soft");

  test("a stone is set after 40 frames at rest", () => {
    expect(viewAfter(onLedge, "wait:39").stones).toBe(0);
    expect(viewAfter(onLedge, "wait:40").stones).toBe(1);
  });

  test("a stone turned on the ground for ever is set all the same", () => {
    expect(viewAfter(onLedge, Array(40).fill("cw wait:1").join(" ")).stones).toBe(1);
  });

  test("only a new lowest row gives it more time", () => {
    expect(viewAfter(onLedge, "wait:39 right right wait:5 left wait:1").stones).toBe(1);
    expect(viewAfter(onLedge, "wait:39 right right soft wait:39").stones).toBe(0);
  });

  test("a frame at rest zeroes the count of the fall", () => {
    expect(viewAfter(onLedge, "right right wait:47 left wait:1 right wait:47").timers.lowest).toBe(
      1,
    );
  });

  test("wait:N equals N of wait:1, and tells all their events", () => {
    fc.assert(
      fc.property(
        fc.string({ minLength: 1 }),
        fc.integer({ min: 1, max: 1500 }),
        (seed, frames) => {
          let state = start(seed, { level: 12 });
          const atOnce = viewAfter(state, `wait:${frames}`);
          const events = [];
          for (let n = 0; n < frames && !view(state).over; n++) {
            state = after(state, "wait:1");
            events.push(...view(state).events);
          }
          expect(atOnce).toEqual({ ...view(state), events });
        },
      ),
      { numRuns: 20 },
    );
  });

  test.each(["wait", "wait:0", "wait:3601", "wait:1.5", "wait:-1", "wait:01"])(
    "%s is refused",
    (move) => {
      expect(() => after(dealt("P"), move)).toThrow("from 1 to 3,600");
    },
  );
});

test("on any wall, the stone in play overlaps nothing and stays between the posts", () => {
  const size = fc.record({
    rows: fc.integer({ min: 4, max: 40 }),
    columns: fc.integer({ min: 4, max: 20 }),
  });
  const move = fc.constantFrom(
    "left",
    "right",
    "cw",
    "ccw",
    "soft",
    "soft",
    "hard",
    "swap",
    "mortar",
    "wait:30",
  );
  fc.assert(
    fc.property(
      size,
      fc.array(move, { minLength: 100, maxLength: 300 }),
      ({ rows, columns }, moves) => {
        let state = start("any", { mode: "repair", rows, columns, level: 9 });
        for (const each of moves) {
          const { stone, board } = view(state);
          if (!stone) break;
          const marks = [...stone.cells, ...stone.landing].map(
            ([x, y]) => (y < rows ? board[rows - 1 - y] : ".".repeat(columns))?.[x],
          );
          expect(new Set(marks)).toEqual(new Set(["."]));
          expect(cornerOf({ stone })[1]).toBeLessThanOrEqual(rows);
          state = after(state, each);
        }
      },
    ),
    { numRuns: 40 },
  );
});

test.each([
  [{ rows: 3 }, "from 4 to 40, not 3"],
  [{ columns: 21 }, "from 4 to 20, not 21"],
  [{ level: 13 }, "from 1 to 12"],
  [{ queue: "PLX" }, "initials of stones"],
  [{ grid: "xx" }, "a list of rows"],
  [{ grid: [["x"], []] }, "non-rectangle grid is invalid"],
  [{ grid: [["x"]] }, "4 to 40 rows, but the grid has 1"],
  [{ grid: Array(4).fill([..."x   "]), columns: 9 }, "columns is 9, but the grid has 4"],
  [{ grid: Array(4).fill([..."xxxx"]), mode: "repair" }, "nothing to repair"],
])("%j is refused: %s", (options, reason) => {
  expect(() => start("a", options)).toThrow(reason);
});
