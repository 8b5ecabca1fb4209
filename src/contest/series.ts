// A contest played one bot at a time, for bots that are dear to start.
import type { Turn } from "../bots/bot.ts";
import type { BuiltInName, Contest, Fault, GameResult } from "./contest.ts";
import { builtIn, type Contestant, playGame } from "./referee.ts";
import { Results } from "./results.ts";

/** One bot's games, in order. They end early if it is withdrawn. */
export async function playSeries(
  contest: Contest,
  bot: Contestant,
  onProgress?: (done: number) => void,
): Promise<GameResult[]> {
  const results = new Results({ ...contest, bots: [{ name: "" }] });
  const games: GameResult[] = [];
  while (!results.isComplete) {
    const game = await playGame(contest, games.length, bot);
    results.count([game]);
    games.push(game);
    onProgress?.(games.length / contest.games);
  }
  return games;
}

export function builtInSeries(contest: Contest, name: BuiltInName): Promise<GameResult[]> {
  return playSeries({ ...contest, withReplays: false }, builtIn(contest.game, name));
}

/** One move, for a page that keeps the built-in bots in a worker while a pupil's bot plays them. */
export async function builtInMove(name: BuiltInName, turn: Turn): Promise<string | Fault> {
  return builtIn(turn.game, name).choose(turn);
}

export interface Series {
  readonly name: string;
  readonly games: readonly GameResult[];
}

/** The same results as if the bots had played side by side. */
export function resultsOf(contest: Contest, series: readonly Series[]): Results {
  const results = new Results({ ...contest, bots: series });
  while (!results.isComplete && series.some(({ games }) => games[results.seedsPlayed]))
    results.count(series.map(({ games }) => games[results.seedsPlayed] ?? null));
  return results;
}
