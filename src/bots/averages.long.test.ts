// What only many games can show.
import { expect, test } from "vitest";
import { botGame, meanScore } from "../../tests/support/bot-games.ts";
import { bots } from "./index.ts";
import { review } from "./review.ts";

test("in Bubbles greedy averages about 77 points", async () => {
  expect(
    Math.abs((await meanScore("bubbles", "classic", bots.bubbles.greedy, 600)) - 77),
  ).toBeLessThan(2);
});

test("its expert averages at least 2.5 times that, on seeds that its training never saw", async () => {
  expect(await meanScore("bubbles", "classic", bots.bubbles.expert, 600)).toBeGreaterThan(2.5 * 77);
});

// A game's score spreads by about 130, so 6 is over three standard errors of 5,000 games.
test.each([
  ["easy", 483.2969],
  ["medium", 390.2477],
  ["hard", 279.1511],
])(
  "through the real rules, the Tinselmoth's expert scores what the solver says for %s",
  async (mode, exact) => {
    const mean = await meanScore("tinselmoth", mode, bots.tinselmoth.expert, 5000);
    expect(Math.abs(mean - exact)).toBeLessThan(6);
  },
);

test.each(["random", "greedy"])(
  "in Bubbles, %s's poor moves are not put down to luck",
  async (bot) => {
    const reviews = await Promise.all(
      [..."abcdefghijkl"].map(async (seed) =>
        review(await botGame("bubbles", "classic", bots.bubbles[bot], seed)),
      ),
    );
    // A game's luck spreads by about 40 points, and these bots fall 120 to 150 short of the expert.
    expect(
      Math.abs(reviews.reduce((sum, { luck }) => sum + luck, 0) / reviews.length),
    ).toBeLessThan(35);
  },
);
