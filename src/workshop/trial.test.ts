import { expect, test } from "vitest";
import { isPlausible } from "./trial.ts";

/** The exact chance that the count of a binomial experiment is called implausible. */
function chanceOfRefusal(tries, chance, due) {
  let [logChance, refused] = [tries * Math.log(1 - chance), 0];
  for (let count = 0; count <= tries; count++) {
    if (!isPlausible(count, tries, due)) refused += Math.exp(logChance);
    logChance += Math.log(((tries - count) * chance) / ((count + 1) * (1 - chance)));
  }
  return refused;
}

test.each([
  [500, 1 / 2, 1 / 4],
  [500, 1 / 7, 1 / 3],
  [800, 1 / 3, 1 / 7],
  [3000, 1 / 64, 1 / 8],
])("in %i tries, a chance of %f passes and one of %f fails", (tries, right, wrong) => {
  expect(chanceOfRefusal(tries, right, right)).toBeLessThan(1e-9);
  expect(chanceOfRefusal(tries, wrong, right)).toBeGreaterThan(0.999);
});

test("a certainty allows no miss, and a range allows all that lies in it", () => {
  expect([500, 499].map((count) => isPlausible(count, 500, 1))).toEqual([true, false]);
  const verdicts = [0, 200, 800, 1000].map((count) => isPlausible(count, 1000, 0.2, 0.8));
  expect(verdicts).toEqual([false, true, true, false]);
});
