import { expect, onTestFinished, test } from "vitest";
import { builtInSeries, playSeries, resultsOf } from "../../src/contest/series.ts";
import { pathOf } from "../../src/workshop/bots/path.ts";
import { SandboxedBot } from "../../src/workshop/bots/sandboxed-bot.ts";
import { contestOf } from "../../src/workshop/bots/trials.ts";
import { pythonHost } from "../support/python.ts";
import { solution } from "../support/solutions.ts";

const contest = contestOf("bubbles", "one");
const rivals = await Promise.all(
  (["random", "greedy"] as const).map(async (name) => ({
    name,
    games: await builtInSeries(contest, name),
  })),
);

test.each([
  ["legal", 1],
  ["random_beater", 2],
  ["greedy_beater", 3],
  ["crosses", 4],
])(
  "the bot that the hints lead to, %s, meets the first %i goals and no more",
  async (name, goals) => {
    const bot = new SandboxedBot(await pythonHost(), "python", solution("bots", name));
    onTestFinished(() => bot.stop());
    const results = resultsOf(contest, [
      { name: "mine", games: await playSeries(contest, bot) },
      ...rivals,
    ]);
    expect(pathOf("bubbles", "python").map(({ isMet }) => isMet(results))).toEqual(
      [0, 1, 2, 3].map((index) => index < goals),
    );
  },
);
