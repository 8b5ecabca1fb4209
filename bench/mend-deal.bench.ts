import { deepStrictEqual } from "node:assert";
import { deal } from "../dist/games/mend/deal.js";
import { mend } from "../dist/index.js";
import type { Judge } from "../src/games/mend/solver.ts";
import { gridOf, plainPlaces, plainSolutions } from "../tests/support/plain-mend.ts";
import { report, round, timeEach } from "./report.ts";

const SEEDS = Array.from({ length: 8 }, (_, index) => `bench ${index}`);

function canLay(grid: boolean[][], [stone, ...rest]: readonly string[]): boolean {
  return !stone || plainPlaces(grid, stone).some(({ after }) => canLay(after, rest));
}

/** It stops as early as the real one, so only the way of finding places differs. */
const plainJudge: Judge = (heights, line, stones, ahead) => {
  const places = plainPlaces(gridOf({ heights, line }), stones[0]);
  let lasting = 0;
  for (const { after } of places) {
    if (canLay(after, stones.slice(1, 1 + ahead)) && ++lasting > 1) return 0;
  }
  return places.length;
};

const tasks = {
  plain: () =>
    SEEDS.map((seed) => {
      const position = deal(seed, "hard", plainJudge);
      return plainSolutions(gridOf(position), position.stones);
    }),
  ours: () => SEEDS.map((seed) => mend.solutions(mend.start(seed, deal(seed, "hard")))),
};
deepStrictEqual(tasks.ours(), tasks.plain());
const { plain, ours } = timeEach(tasks);
report({
  what: "Dealing and proving a hard Mend the Wall, against the obvious solver",
  value: plain / ours,
  atLeast: 20,
  detail: `${round(ours / SEEDS.length)} ms and ${round(plain / SEEDS.length)} ms a puzzle`,
});
