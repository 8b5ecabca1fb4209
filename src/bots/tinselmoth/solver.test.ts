import { describe, expect, test } from "vitest";
import { tinselmoth } from "../../games/tinselmoth/game.ts";
import { FOR_SCORE, Solver } from "./solver.ts";

const FOR_CHRISTMAS = { catch: 0, present: 0, atEnd: ({ catches }) => Number(catches >= 3) };

function guardAtRandom(worths) {
  const plain = [...worths].filter(([move]) => /^(\d|take:.*)$/.test(move));
  return plain.reduce((sum, [, worth]) => sum + worth, 0) / plain.length;
}

describe.each([
  ["easy", 354.5705, 0.532407, 483.2969, 0.890723],
  ["medium", 182.2775, 0.108282, 390.2477, 0.715929],
  ["hard", 130.3204, 0.036316, 279.1511, 0.488574],
])("the exact answers for %s", (mode, randomScore, randomChance, bestScore, bestChance) => {
  const beforeRoundOne = {
    ...tinselmoth.view(tinselmoth.start("a", { mode })),
    round: 0,
    bag: { clue: 1, double: 0 },
  };
  const solved = (goal) => new Solver(goal).beforeRoll(beforeRoundOne);

  test("guarding at random, spending nothing", () => {
    expect(solved({ ...FOR_SCORE, choose: guardAtRandom })).toBeCloseTo(randomScore, 3.9);
    expect(solved({ ...FOR_CHRISTMAS, choose: guardAtRandom })).toBeCloseTo(randomChance, 5.9);
  });

  test("best play", () => {
    expect(solved(FOR_SCORE)).toBeCloseTo(bestScore, 3.9);
    expect(solved(FOR_CHRISTMAS)).toBeCloseTo(bestChance, 5.9);
  });
});
