// The bots play `calm` on seeds that were not used to choose the expert's figures.
import { BotGame } from "../dist/bots/bot-game.js";
import { playbookOf } from "../dist/bots/playbooks.js";
import { drystone } from "../dist/index.js";
import { report, round } from "./report.ts";

const GAMES = 20;
const STONES = 1_000;

type View = ReturnType<typeof drystone.view>;

interface Played {
  readonly view: View;
  readonly milliseconds: number;
}

async function play(bot: "random" | "greedy" | "expert", seed: string): Promise<Played> {
  const options = { mode: "calm" };
  const game = new BotGame({ game: "drystone", seed, rules: drystone.version, options }, seed);
  const { bots } = playbookOf("drystone");
  const began = process.cpuUsage();
  let turn = game.nextTurn();
  while (turn && (turn.view as View).stones < STONES) {
    game.play(await bots[bot](turn));
    turn = game.nextTurn();
  }
  const { user, system } = process.cpuUsage(began);
  return { view: game.view as View, milliseconds: (user + system) / 1_000 };
}

for (const bot of ["expert", "greedy", "random"] as const) {
  const games: Played[] = [];
  for (let index = 0; index < GAMES; index++) games.push(await play(bot, `unseen ${index}`));
  const total = (amount: (game: Played) => number): number =>
    games.reduce((sum, game) => sum + amount(game), 0);
  const stones = total(({ view }) => view.stones);
  const hasTargets = bot === "expert";
  report({
    what: `${bot}: points a stone`,
    value: total(({ view }) => view.score) / stones,
    unit: "",
    ...(hasTargets && { atLeast: 31 }),
    detail: `${round((100 * total(({ view }) => view.snugStones)) / stones)}% of stones were snug`,
  });
  report({
    what: `${bot}: games of ${GAMES} that last ${round(STONES)} stones`,
    value: games.filter(({ view }) => !view.over).length,
    unit: "",
    ...(hasTargets && { atLeast: GAMES }),
    detail: `${round(stones / GAMES)} stones a game`,
  });
  report({
    what: `${bot}: CPU time a stone`,
    value: total(({ milliseconds }) => milliseconds) / stones,
    unit: " ms",
    ...(hasTargets && { atMost: 2 }),
    detail: "With the listing of its choices and the playing of its move",
  });
}
