// Shares the heats out among threads, and counts them in order, so that the threads leave no trace.
import { once, setMaxListeners } from "node:events";
import { Worker } from "node:worker_threads";
import type { Contest, Heat } from "./contest.ts";
import type { Batch } from "./lane.ts";
import type { Standings } from "./standings.ts";

/** Long enough to make a message cheap, and short enough that no lane is left with the last of the work. */
const BATCH_MILLISECONDS = 25;
const LARGEST_BATCH = 64;
/** Heats wait in memory for any earlier one, so the lanes may run only this far ahead of the count. */
const HEATS_AHEAD_A_LANE = 3 * LARGEST_BATCH;

function openLane(contest: Contest): { worker: Worker; close(): Promise<unknown> } {
  const worker = new Worker(new URL("lane.js", import.meta.url), {
    workerData: contest,
    // Left alone, the heaps grow with the length of the run, since V8 sees memory to spare.
    resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 64 },
  });
  const exited = new Promise((resolve) => worker.on("exit", resolve));
  return {
    worker,
    close(): Promise<unknown> {
      worker.postMessage("close");
      return exited;
    },
  };
}

/** Plays until the standings are complete or `signal` aborts. No bot's process outlives it. */
export async function playInLanes(
  standings: Standings,
  jobs: number,
  signal: AbortSignal,
): Promise<void> {
  const { contest } = standings;
  const early = new Map<number, Heat[]>();
  const waiting: (() => void)[] = [];
  let next = 0;

  function countWhatIsDue(): void {
    for (let due = early.get(standings.heats); due; due = early.get(standings.heats)) {
      early.delete(standings.heats);
      for (const heat of due) if (!standings.isComplete) standings.count(heat);
    }
    for (const wake of waiting.splice(0)) wake();
  }

  async function keepBusy(worker: Worker): Promise<void> {
    let size = 1;
    while (next < contest.games && !standings.isComplete) {
      if (next - standings.heats >= jobs * HEATS_AHEAD_A_LANE) {
        await new Promise<void>((wake) => waiting.push(wake));
        continue;
      }
      const isPlaying = standings.rows.map((row) => !row.isWithdrawn);
      const batch: Batch = { first: next, end: Math.min(next + size, contest.games), isPlaying };
      next = batch.end;
      const began = performance.now();
      worker.postMessage(batch);
      const [heats] = await once(worker, "message", { signal });
      const isQuick = performance.now() - began < BATCH_MILLISECONDS;
      size = isQuick ? Math.min(size * 2, LARGEST_BATCH) : Math.ceil(size / 2);
      early.set(batch.first, heats);
      countWhatIsDue();
    }
  }

  // Each lane listens, and Node would take more than ten for a leak.
  setMaxListeners(jobs, signal);
  const lanes = Array.from({ length: Math.min(jobs, contest.games) }, () => openLane(contest));
  try {
    // The lane that counts the last heat ends the contest, whatever the others are waiting for.
    await new Promise<void>((resolve, reject) => {
      for (const { worker } of lanes) {
        keepBusy(worker).then(() => standings.isComplete && resolve(), reject);
      }
    });
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await Promise.all(lanes.map((lane) => lane.close()));
  }
}
