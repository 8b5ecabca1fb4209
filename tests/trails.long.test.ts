import { expect, test } from "vitest";
import { trails } from "../src/index.ts";
import { plainSolutions } from "./support/plain-trails.ts";

const upTo = (count) => Array.from({ length: count }, (_, n) => n + 1);

function expectOnlySolution(state) {
  const { board, left } = trails.view(state);
  expect(plainSolutions(board, left)).toEqual([trails.solutions(state)[0]]);
}

test.each(upTo(60))("trying every trail of step %i finds one solution", (step) => {
  expectOnlySolution(trails.start("a", { step }));
});

test.each(["easy", "medium", "hard"])(
  "trying every trail of 30 %s deals finds one each",
  (mode) => {
    for (const n of upTo(30)) expectOnlySolution(trails.start(`long ${n}`, { mode }));
  },
);
