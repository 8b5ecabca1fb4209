// Shares the seeds out among workers, and counts them in order, so any number gives the same results.
import { once, setMaxListeners } from "node:events";
import { Worker } from "node:worker_threads";
import type { Contest, SeedResults } from "./contest.ts";
import type { Results } from "./results.ts";
import type { Batch } from "./worker.ts";

/** Long enough to make a message cheap, and short enough that no worker is left with the last of the work. */
const BATCH_MILLISECONDS = 25;
const LARGEST_BATCH = 64;
/** Results wait in memory for earlier ones, so each worker may run only this far ahead of the count. */
const SEEDS_AHEAD_A_WORKER = 3 * LARGEST_BATCH;

function startWorker(contest: Contest): Worker {
  return new Worker(new URL("worker.js", import.meta.url), {
    workerData: contest,
    // Left alone, the heaps grow with the length of the run, since V8 sees memory to spare.
    resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 64 },
  });
}

/** Plays until the results are complete or `signal` aborts. No bot's process outlives it. */
export async function playInWorkers(
  results: Results,
  jobs: number,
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
      if (next - results.seedsPlayed >= jobs * SEEDS_AHEAD_A_WORKER) {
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

  // Each worker listens, and Node would take more than ten for a leak.
  setMaxListeners(jobs, signal);
  const workers = Array.from({ length: Math.min(jobs, contest.games) }, () => startWorker(contest));
  const exits = workers.map((worker) => new Promise((resolve) => worker.on("exit", resolve)));
  try {
    // The worker that counts the last seed ends the contest, whatever the others are waiting for.
    await new Promise<void>((resolve, reject) => {
      for (const worker of workers) {
        keepBusy(worker).then(() => results.isComplete && resolve(), reject);
      }
    });
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    for (const worker of workers) worker.postMessage("close");
    await Promise.all(exits);
  }
}
