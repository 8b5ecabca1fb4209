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

test.each([
  ["bubbles", "classic"],
  ["drystone", "seasons"],
])("in %s greedy is more accurate than random", async (game, mode) => {
  const replays = await Promise.all(
    ["random", "greedy"].map((bot) => botGame(game, mode, playbookOf(game).bots[bot], "a", 60)),
  );
  const [random, greedy] = await Promise.all(replays.map((replay) => review(replay)));
  expect(random.accuracy).toBeLessThan(30);
  expect(greedy.accuracy).toBeGreaterThan(random.accuracy + 15);
});
