// What is timed in the same way on files and on IndexedDB.
import type { Arcade } from "../../dist/match/arcade.js";
import type { GameFlow } from "../../dist/match/flow.js";
import { importAll } from "../../dist/match/import.js";
import type { Store } from "../../dist/match/store.js";

export type Pair = [first: number[], second: number[]];

export const LONG_GAME = 5000;

export async function time(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** Measures two things in turns, so that a busy moment hits them alike. */
export async function inTurns<Thing>(
  turns: number,
  [first, second]: [Thing, Thing],
  measure: (thing: Thing, turn: number) => Promise<number>,
): Promise<Pair> {
  const pair: Pair = [[], []];
  for (let turn = 0; turn < turns; turn++) {
    pair[0].push(await measure(first, turn));
    pair[1].push(await measure(second, turn));
  }
  return pair;
}

/** The time of a move and its saving. The stone only goes to and fro, so the game never ends. */
export async function timeMoves(flow: GameFlow, store: Store, count: number): Promise<number> {
  const total = await time(async () => {
    for (let n = 0; n < count; n++) {
      await flow.match.send(n % 2 === 0 ? "left" : "right");
      flow.save();
    }
    // A store works in order, so it answers once all of that is written.
    await store.read("notes", "none");
  });
  return total / count;
}

export const openCalm = (arcade: Arcade, seed: string): Promise<GameFlow> =>
  arcade.open({ game: "drystone", options: { mode: "calm" }, seed });

export async function timeEarlyAndLate(arcade: Arcade, store: Store): Promise<Pair> {
  const early = await openCalm(arcade, "early");
  const late = await openCalm(arcade, "late");
  await timeMoves(late, store, LONG_GAME);
  return inTurns(15, [early, late], (flow) => timeMoves(flow, store, 20));
}

export async function timeImport(
  arcade: Arcade,
  store: Store,
  text: string,
): Promise<{ importing: number; listing: number; games: number }> {
  const importing = await time(() => importAll(arcade, store, text));
  let games = 0;
  const listing = await time(async () => {
    games = (await arcade.records.results()).length;
  });
  return { importing, listing, games };
}
