// One worker thread of the arena. It has a runner for each bot, and plays one game at a time.
import { parentPort, workerData } from "node:worker_threads";
import type { GameResult, SeedResults } from "../contest/contest.ts";
import { type Seating, tableFor } from "../contest/table.ts";
import { itemAt } from "../engine/item-at.ts";
import { BotRunner } from "./bot-runner.ts";
import type { ArenaContest } from "./bot-spec.ts";

/** The seeds with an index from `first` up to, but not including, `end`. */
export interface Batch {
  readonly first: number;
  readonly end: number;
  /** For each bot. */
  readonly isPlaying: readonly boolean[];
}

/** One bot's games of the seeds from `first` up to `end`, after which its process is ended. */
export interface Stint {
  readonly first: number;
  readonly end: number;
  readonly bot: number;
}

/** One game of a round robin. */
export interface Bout {
  readonly seating: Seating;
  readonly index: number;
}

const contest: ArenaContest = workerData;
const runners = contest.bots.map((bot) => new BotRunner(contest, bot));
const table = tableFor(contest, (bot) => itemAt(runners, bot).guest(), runners[0]?.sidelines());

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

async function playStint({ first, end, bot }: Stint): Promise<GameResult[]> {
  const runner = itemAt(runners, bot);
  const games: GameResult[] = [];
  for (let index = first; index < end; index++) {
    const game = await runner.play(index);
    games.push(game);
    if (index === 0 && game.fault?.kind === "absent") break;
  }
  await runner.rest();
  return games;
}

function work(task: Batch | Stint | Bout): Promise<unknown> {
  if ("seating" in task) return table(task.seating, task.index);
  return "bot" in task ? playStint(task) : play(task);
}

parentPort?.on("message", async (message: Batch | Stint | Bout | "close") => {
  if (message !== "close") return parentPort?.postMessage(await work(message));
  await Promise.all(runners.map((runner) => runner.close()));
  process.exit();
});
