// The bots play One over Two on seeds that were not used to choose the expert's weights.
import { BotGame } from "../dist/bots/bot-game.js";
import { playbookOf } from "../dist/bots/playbooks.js";
import { oneOverTwo } from "../dist/index.js";
import { median, report, round } from "./report.ts";

const GAMES = 500;
const STONES = 60;

/** The stones that a bot laid, and the milliseconds of CPU time that each turn took. */
async function play(
  bot: "random" | "greedy" | "expert",
  seed: string,
): Promise<{ laid: number; times: number[] }> {
  const setup = { game: oneOverTwo.id, seed, rules: oneOverTwo.version, options: {} };
  const game = new BotGame(setup, seed);
  const { bots } = playbookOf(setup.game);
  const times: number[] = [];
  for (let turn = game.nextTurn(); turn && turn.view.score < STONES; turn = game.nextTurn()) {
    const began = process.cpuUsage();
    const move = await bots[bot](turn);
    const { user, system } = process.cpuUsage(began);
    times.push((user + system) / 1_000);
    game.play(move);
  }
  return { laid: game.view.score, times };
}

for (const bot of ["expert", "greedy", "random"] as const) {
  const games = [];
  for (let index = 0; index < GAMES; index++) games.push(await play(bot, `unseen ${index}`));
  report({
    what: `${bot}: games that reach ${STONES} stones`,
    value: (100 * games.filter(({ laid }) => laid === STONES).length) / GAMES,
    unit: "%",
    ...(bot === "expert" && { atLeast: 95 }),
    detail: `Of ${GAMES} games, whose median is ${median(games.map(({ laid }) => laid))} stones`,
  });
  if (bot !== "expert") continue;
  const times = games.flatMap((game) => game.times).sort((a, b) => a - b);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  report({
    what: `${bot}: CPU time for 999 stones in 1,000`,
    value: times[Math.floor(0.999 * times.length)] ?? Number.NaN,
    unit: " ms",
    atMost: 20,
    detail: `The mean is ${round(mean)} ms, and the slowest ${round(times.at(-1) ?? 0)} ms`,
  });
}
