import fc from "fast-check";
import { expect, test } from "vitest";
import { drystone } from "../../games/drystone/game.ts";
import { INITIALS, STONES } from "../../games/drystone/stones.ts";
import { completeRows, parseWall, withoutRows } from "../../games/drystone/wall.ts";
import { dropsOf, gapsOf, outlineOf } from "./outline.ts";

const grids = fc
  .integer({ min: 4, max: 20 })
  .chain((columns) =>
    fc
      .array(
        fc.array(fc.constantFrom("x", "x", "x", "."), { minLength: columns, maxLength: columns }),
        { maxLength: 5 },
      )
      .map((rows) => [
        ...Array(8 - rows.length).fill(".".repeat(columns)),
        ...rows.map((row) => row.join("")),
      ]),
  );

test("the quick drops are exactly the straight drops of the real rules", () => {
  fc.assert(
    fc.property(grids, fc.constantFrom(...INITIALS), (board, stone) => {
      const begun = drystone.start("drops", { mode: "calm", queue: stone });
      const built = parseWall(board);
      const wall = withoutRows(built, completeRows(built));
      const state = { ...begun, site: { ...begun.site, wall }, y: wall.rows };
      const real = STONES[stone].facings.flatMap((facing) =>
        Array.from({ length: wall.columns - facing.width + 1 }, (_, x) => {
          const { site } = drystone.play({ ...state, facing, x }, "hard");
          return { ...outlineOf(site.wall), snug: site.run > 0, lines: site.lines };
        }),
      );
      for (const snug of [true, false]) {
        expect(dropsOf(outlineOf(wall), stone, snug)).toEqual(
          real.filter((drop) => drop.snug === snug),
        );
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("heights and gaps are read off the wall", () => {
  const outline = outlineOf(parseWall(["x...", "xx..", ".xx.", "..xx"]));
  expect(outline.heights).toEqual([4, 3, 2, 1]);
  expect(gapsOf(outline)).toEqual({ cells: 3, rows: 2, cover: 2 });
});
