// One thread of the arena. It has a seat for each entrant, and plays one game at a time.
import { parentPort, workerData } from "node:worker_threads";
import type { Contest, Heat, Played } from "./contest.ts";
import { Seat } from "./seat.ts";

/** The heats from `first` up to, but not including, `end`. */
export interface Batch {
  readonly first: number;
  readonly end: number;
  /** For each entrant. */
  readonly isPlaying: readonly boolean[];
}

const contest: Contest = workerData;
const seats = contest.entrants.map((entrant) => new Seat(contest, entrant));

async function play({ first, end, isPlaying }: Batch): Promise<Heat[]> {
  const heats: Heat[] = [];
  for (let number = first; number < end; number++) {
    const heat: (Played | null)[] = [];
    for (const [n, seat] of seats.entries())
      heat.push(isPlaying[n] ? await seat.play(number) : null);
    heats.push(heat);
  }
  return heats;
}

parentPort?.on("message", async (order: Batch | "close") => {
  if (order !== "close") return parentPort?.postMessage(await play(order));
  await Promise.all(seats.map((seat) => seat.close()));
  process.exit();
});
