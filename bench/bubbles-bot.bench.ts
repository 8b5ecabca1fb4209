import { BotGame } from "../dist/bots/bot-game.js";
import { bots } from "../dist/bots/index.js";
import { report, round } from "./report.ts";

const GAMES = 2_000;

async function play(bot: "greedy" | "expert"): Promise<{ mean: number; moveTimes: number[] }> {
  const moveTimes: number[] = [];
  let sum = 0;
  for (let n = 0; n < GAMES; n++) {
    const game = new BotGame({ game: "bubbles", rules: 1, seed: `unseen ${n}`, options: {} }, "");
    for (let turn = game.nextTurn(); turn; turn = game.nextTurn()) {
      const began = performance.now();
      game.play(await bots.bubbles[bot](turn));
      moveTimes.push(performance.now() - began);
    }
    sum += game.view.score;
  }
  return { mean: sum / GAMES, moveTimes };
}

const greedy = await play("greedy");
const expert = await play("expert");
report({
  what: "Bubbles: expert against greedy",
  value: expert.mean / greedy.mean,
  atLeast: 2.5,
  detail: `${expert.mean.toFixed(1)} and ${greedy.mean.toFixed(1)} points on average, over ${GAMES} games`,
});
report({
  what: "Bubbles: expert's time for a move",
  value: expert.moveTimes.reduce((sum, time) => sum + time) / expert.moveTimes.length,
  unit: " ms",
  atMost: 20,
  detail: `the first move, which loads the table, took ${round(expert.moveTimes[0] ?? 0)} ms`,
});
