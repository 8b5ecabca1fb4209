import { expect, test } from "vitest";
import { botGame } from "../../tests/support/bot-games.ts";
import { tinselmoth } from "../games/tinselmoth/game.ts";
import { playbookOf } from "./playbooks.ts";
import { review } from "./review.ts";

const reviewOf = async (game, mode, bot, seed = "a") =>
  review(await botGame(game, mode, playbookOf(game).bots[bot], seed));

test.each([
  ["bubbles", "classic"],
  ["tinselmoth", "hard"],
])(
  "in %s the score is what was expected, less the cost of mistakes, plus luck",
  async (game, mode) => {
    const { score, expected, cost, luck, mistakes } = await reviewOf(game, mode, "random");
    expect(expected - cost + luck).toBeCloseTo(score);
    expect(mistakes).toHaveLength(3);
    expect(mistakes[0].cost).toBeGreaterThanOrEqual(mistakes[2].cost);
  },
);

test("best play is flawless, however unlucky", async () => {
  const reviews = await Promise.all(
    [..."abcdefgh"].map((seed) => reviewOf("tinselmoth", "hard", "expert", seed)),
  );
  for (const each of reviews)
    expect(each).toMatchObject({ accuracy: 100, cost: 0, mistakes: [], isExact: true });
  expect(Math.min(...reviews.map(({ luck }) => luck))).toBeLessThan(-50);
});

test("a move is judged alike whether it turns out well or badly", async () => {
  const firstRounds = Array.from({ length: 80 }, (_, n) => `seed ${n}`)
    .filter((seed) => tinselmoth.view(tinselmoth.start(seed)).die > 3)
    .map((seed) => review({ game: "tinselmoth", rules: 1, seed, options: {}, moves: ["1"] }));
  const turns = (await Promise.all(firstRounds)).map((each) => each.turns[0]);
  expect(new Set(turns.map(({ cost }) => cost)).size).toBe(1);
  expect(new Set(turns.map(({ luck }) => Math.sign(luck)))).toEqual(new Set([1, -1]));
});

test.each(["random", "greedy"])(
  "in Bubbles, %s's poor moves are not put down to luck",
  async (bot) => {
    const reviews = await Promise.all(
      [..."abcdefghijkl"].map((seed) => reviewOf("bubbles", "classic", bot, seed)),
    );
    // A game's luck spreads by about 40 points, and these bots fall 120 to 150 short of the expert.
    expect(
      Math.abs(reviews.reduce((sum, { luck }) => sum + luck, 0) / reviews.length),
    ).toBeLessThan(35);
  },
  120_000,
);

test("in Drystone greedy is more accurate than random, and luck is not measured", async () => {
  const { bots } = playbookOf("drystone");
  const random = await review(await botGame("drystone", "seasons", bots.random, "a"));
  const greedy = await review(await botGame("drystone", "seasons", bots.greedy, "a", 60));
  expect(greedy.accuracy).toBeGreaterThan(random.accuracy + 15);
  expect(greedy.luck).toBeNull();
});
