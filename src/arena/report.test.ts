import { expect, test } from "vitest";
import { Results } from "../contest/results.ts";
import { tableOf } from "./report.ts";

/** The table for a hundred games, of which the first bot wins so many by a point. */
function tableAfter(wins: number) {
  const bots = [{ name: "a" }, { name: "b" }];
  const results = new Results({ game: "bubbles", mode: "classic", bots });
  for (let game = 0; game < 100; game++) {
    results.count([{ score: game < wins ? 1 : 0 }, { score: 0 }]);
  }
  return tableOf(results);
}

test.for([
  [5, "by 0.05 (0.01 to 0.09): the difference is real."],
  [3, "by 0.030 (-0.004 to 0.064): it could be luck."],
  [50, "by 0.5 (0.4 to 0.6): the difference is real."],
] as const)("the figures of a verdict bear it out, after %i wins", ([wins, verdict]) => {
  expect(tableAfter(wins)).toContain(verdict);
  expect(tableAfter(wins)).not.toContain("-0.0 ");
});
