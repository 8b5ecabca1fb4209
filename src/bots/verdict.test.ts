import { expect, test } from "vitest";
import { botGame } from "../../tests/support/bot-games.ts";
import { infoOf, modeOf } from "../games/catalogue.ts";
import { starsFor } from "../games/stars.ts";
import { playbookOf } from "./playbooks.ts";
import { figuresOf, standInsFor } from "./stand-ins.ts";
import { verdictOf } from "./verdict.ts";

test("in the Tinselmoth unlucky best play has three stars, and lucky guessing has fewer", async () => {
  const { expert, random } = playbookOf("tinselmoth").bots;
  const gamesOf = async (bot) => {
    const games = [..."abcdefghijklmnop"].map((seed) => botGame("tinselmoth", "hard", bot, seed));
    return (await Promise.all(games)).sort((a, b) => a.score - b.score);
  };
  const [unlucky, lucky] = [(await gamesOf(expert))[0], (await gamesOf(random)).at(-1)];
  expect(lucky.score).toBeGreaterThan(unlucky.score);
  expect(await verdictOf(unlucky)).toEqual({ stars: 3, figure: 100 });
  expect((await verdictOf(lucky)).stars).toBeLessThan(2);
});

test("a race that falls short of its goal has no time and no stars", async () => {
  const replay = await botGame("drystone", "race", playbookOf("drystone").bots.random, "a");
  expect(await verdictOf(replay)).toEqual({ stars: 0, figure: null });
});

test("in a race, each quicker pace earns one more star", async () => {
  const race = modeOf(infoOf("drystone"), "race");
  const stars = [];
  for (const standIn of standInsFor("drystone", race).slice(0, 3))
    stars.push(
      Math.max(
        ...(await figuresOf("drystone", race, standIn, 3)).map((time) => starsFor(race, time)),
      ),
    );
  expect(stars).toEqual([1, 2, 3]);
});
