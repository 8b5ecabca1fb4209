import { expect, test } from "vitest";
import { botGame } from "../../tests/support/bot-games.ts";
import { checkCoach, LEVELS } from "../../tests/support/coach-properties.ts";
import { tinselmoth } from "../games/tinselmoth/game.ts";
import { playbookOf } from "./playbooks.ts";
import { review } from "./review.ts";

const reviewOf = async (game, mode, bot, seed = "a") =>
  review(await botGame(game, mode, playbookOf(game).bots[bot], seed));

/** What a guard in the Tinselmoth's last round ends on, on average, by playing it many times. */
function meanEnding(view, move) {
  const scores = Array.from(
    { length: 2000 },
    (_, n) => tinselmoth.view(tinselmoth.play(tinselmoth.suppose(view, `luck ${n}`), move)).score,
  );
  return scores.reduce((sum, score) => sum + score) / scores.length;
}

test("a last guard's cost and luck are what playing it many times shows", async () => {
  const replay = await botGame("tinselmoth", "hard", playbookOf("tinselmoth").bots.random, "h");
  const start = tinselmoth.start(replay.seed, replay.options);
  const before = replay.moves.slice(0, -1).reduce(tinselmoth.play, start);
  const view = tinselmoth.view(before);
  const played = meanEnding(view, replay.moves.at(-1));
  const best = Math.max(...tinselmoth.moves(before).map((move) => meanEnding(view, move)));
  expect(best - played).toBeGreaterThan(20);

  // A score spreads by about 50, so 4 is over three standard errors of 2,000 tries.
  const { cost, luck } = (await review(replay)).turns.at(-1);
  expect(Math.abs(cost - (best - played))).toBeLessThan(4);
  expect(Math.abs(luck - (replay.score - played))).toBeLessThan(4);
});

test.each([
  ["bubbles", "classic"],
  ["tinselmoth", "hard"],
])("in %s the mistakes are the three costliest turns", async (game, mode) => {
  const { turns, mistakes } = await reviewOf(game, mode, "random");
  const costliest = turns.toSorted((a, b) => b.cost - a.cost).slice(0, 3);
  expect(mistakes).toMatchObject(costliest.map(({ turn, cost }) => ({ turn, cost })));
});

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

test("in Drystone greedy is more accurate than random, and luck is not measured", async () => {
  const { bots } = playbookOf("drystone");
  const random = await review(await botGame("drystone", "seasons", bots.random, "a"));
  const greedy = await review(await botGame("drystone", "seasons", bots.greedy, "a", 60));
  expect(greedy.accuracy).toBeGreaterThan(random.accuracy + 15);
  expect(greedy.luck).toBeNull();
});

test.each(Object.keys(LEVELS))("the coach is truthful about a %s player", async (level) => {
  await checkCoach("bubbles", "classic", level, "quick", 24);
  await checkCoach("drystone", "seasons", level, "quick", 20);
  for (const mode of ["easy", "medium", "hard"])
    await checkCoach("tinselmoth", mode, level, "quick");
});
