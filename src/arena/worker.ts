// One worker thread of the arena. It has a runner for each bot, and plays one game at a time.
import { parentPort, workerData } from "node:worker_threads";
import { BotRunner } from "./bot-runner.ts";
import type { Contest, GameResult, SeedResults } from "./contest.ts";

/** The seeds with an index from `first` up to, but not including, `end`. */
export interface Batch {
  readonly first: number;
  readonly end: number;
  /** For each bot. */
  readonly isPlaying: readonly boolean[];
}

const contest: Contest = workerData;
const runners = contest.bots.map((bot) => new BotRunner(contest, bot));

async function play({ first, end, isPlaying }: Batch): Promise<SeedResults[]> {
  const seeds: SeedResults[] = [];
  for (let index = first; index < end; index++) {
    const games: (GameResult | null)[] = [];
    for (const [n, runner] of runners.entries())
      games.push(isPlaying[n] ? await runner.play(index) : null);
    seeds.push(games);
  }
  return seeds;
}

parentPort?.on("message", async (message: Batch | "close") => {
  if (message !== "close") return parentPort?.postMessage(await play(message));
  await Promise.all(runners.map((runner) => runner.close()));
  process.exit();
});
