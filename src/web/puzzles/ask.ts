// Deals and counts in a worker, which is not the coach's, so that a puzzle fetches no bots.
import type { Options } from "../../engine/replay.ts";
import type { Grade } from "../../games/puzzle.ts";
import { askerOf } from "../shell/ask-worker.ts";
import { type Count, searches } from "./searches.ts";

const ask = askerOf<typeof searches>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  "The solver could not be fetched.",
);

export function deal(game: string, seed: string, grade: Grade): Promise<unknown> {
  return ask("deal", [game, seed, grade]);
}

/** If the worker cannot be fetched, the page counts: it has the rules already. */
export function countSolutions(
  game: string,
  position: Options,
  signal: AbortSignal,
): Promise<Count> {
  return ask("count", [game, position], { signal }).catch(() => {
    signal.throwIfAborted();
    return searches.count(game, position);
  });
}
