// Shares the seeds out among workers, and counts them in order, so any number gives the same results.
import { once, setMaxListeners } from "node:events";
import { Worker } from "node:worker_threads";
import type { Contest, GameResult, SeedResults } from "../contest/contest.ts";
import { FAULTS_TO_WITHDRAW, type Results } from "../contest/results.ts";
import { gamesInAll, playRoundRobin } from "../contest/round-robin.ts";
import type { PlaySeating } from "../contest/table.ts";
import type { ArenaContest } from "./bot-spec.ts";
import type { Batch, Bout, Stint } from "./worker.ts";

/** Long enough to make a message cheap, and short enough that no worker is left with the last of the work. */
const BATCH_MILLISECONDS = 25;
const LARGEST_BATCH = 64;
/** Results wait in memory for earlier ones, so each worker may run only this far ahead of the count. */
const SEEDS_AHEAD_A_WORKER = 3 * LARGEST_BATCH;

/** A worker keeps a process for each program, unless there are more than this. */
const MOST_KEPT_PROGRAMS = 4;
/** Enough games to make the start of a process cheap. */
const SEEDS_IN_A_ROUND = 50;

function startWorker(contest: Contest): Worker {
  return new Worker(new URL("worker.js", import.meta.url), {
    workerData: contest,
    // Left alone, the heaps grow with the length of the run, since V8 sees memory to spare.
    resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 64 },
  });
}

/** Each worker has all the bots play a few seeds, and comes back for more. */
function shareSeeds(
  results: Results,
  workers: readonly Worker[],
  signal: AbortSignal,
): Promise<void> {
  const { contest } = results;
  const early = new Map<number, SeedResults[]>();
  const waiting: (() => void)[] = [];
  let next = 0;

  function countWhatIsDue(): void {
    for (let due = early.get(results.seedsPlayed); due; due = early.get(results.seedsPlayed)) {
      early.delete(results.seedsPlayed);
      for (const seed of due) if (!results.isComplete) results.count(seed);
    }
    for (const wake of waiting.splice(0)) wake();
  }

  async function keepBusy(worker: Worker): Promise<void> {
    let size = 1;
    while (next < contest.games && !results.isComplete) {
      if (next - results.seedsPlayed >= workers.length * SEEDS_AHEAD_A_WORKER) {
        await new Promise<void>((wake) => waiting.push(wake));
        continue;
      }
      const isPlaying = results.rows.map((row) => !row.isWithdrawn);
      const batch: Batch = { first: next, end: Math.min(next + size, contest.games), isPlaying };
      next = batch.end;
      const began = performance.now();
      worker.postMessage(batch);
      const [seeds] = await once(worker, "message", { signal });
      const isQuick = performance.now() - began < BATCH_MILLISECONDS;
      size = isQuick ? Math.min(size * 2, LARGEST_BATCH) : Math.ceil(size / 2);
      early.set(batch.first, seeds);
      countWhatIsDue();
    }
  }

  // The worker that counts the last seed ends the contest, whatever the others are waiting for.
  return new Promise((resolve, reject) => {
    for (const worker of workers)
      keepBusy(worker).then(() => results.isComplete && resolve(), reject);
  });
}

/** In each round, a worker takes one bot after another, so it never has more than one process. */
async function shareBots(
  results: Results,
  workers: readonly Worker[],
  signal: AbortSignal,
): Promise<void> {
  const { contest, rows } = results;
  while (!results.isComplete) {
    const first = results.seedsPlayed;
    // The first round is just long enough to withdraw the bots that always fault.
    const end = Math.min(
      contest.games,
      first === 0 ? FAULTS_TO_WITHDRAW : first + SEEDS_IN_A_ROUND,
    );
    const waiting = rows.flatMap((row, bot) => (row.isWithdrawn ? [] : [bot]));
    const played = new Map<number, GameResult[]>();
    await Promise.all(
      workers.map(async (worker) => {
        for (let bot = waiting.shift(); bot !== undefined; bot = waiting.shift()) {
          worker.postMessage({ first, end, bot } satisfies Stint);
          const [games] = await once(worker, "message", { signal });
          played.set(bot, games);
        }
      }),
    );
    for (let n = 0; n < end - first && !results.isComplete; n++)
      results.count(rows.map((_, bot) => played.get(bot)?.[n] ?? null));
  }
}

function tableIn(worker: Worker, signal: AbortSignal): PlaySeating {
  return async (seating, index) => {
    signal.throwIfAborted();
    worker.postMessage({ seating, index } satisfies Bout);
    const [games] = await once(worker, "message", { signal });
    return games;
  };
}

/**
 * Plays until the results are complete or `signal` aborts. No bot's process outlives it.
 * In a round robin, `onProgress` is told the games done.
 */
export async function playInWorkers(
  results: Results<ArenaContest>,
  jobs: number,
  signal: AbortSignal,
  onProgress?: (games: number) => void,
): Promise<void> {
  const { contest } = results;
  const isCrowd =
    contest.bots.filter(({ kind }) => kind !== "built-in").length > MOST_KEPT_PROGRAMS;
  // Each worker listens, and Node would take more than ten for a leak.
  setMaxListeners(jobs, signal);
  const tasks = isCrowd ? contest.bots.length : contest.games;
  const length = Math.min(jobs, contest.isRoundRobin ? gamesInAll(contest) / 2 : tasks);
  const workers = Array.from({ length }, () => startWorker(contest));
  const exits = workers.map((worker) => new Promise((resolve) => worker.on("exit", resolve)));
  try {
    if (contest.isRoundRobin) {
      const tables = workers.map((worker) => tableIn(worker, signal));
      await playRoundRobin(results, tables, onProgress);
    } else await (isCrowd ? shareBots : shareSeeds)(results, workers, signal);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    for (const worker of workers) worker.postMessage("close");
    await Promise.all(exits);
  }
}
