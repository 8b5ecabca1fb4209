// What is played, and what comes of it. All of it is plain data, since it passes between threads.

import { createHash } from "node:crypto";
import type { Replay, Setup } from "../engine/replay.ts";
import { entryOf } from "../games/entries.ts";
import { setupOf } from "../match/setup.ts";
import type { Entrant } from "./entrant.ts";

export interface Contest {
  readonly game: string;
  readonly mode: string;
  readonly entrants: readonly Entrant[];
  readonly games: number;
  readonly seed: string;
  readonly maxTurns: number;
  /** In milliseconds a move; null for no limit. */
  readonly timeout: number | null;
  /** The variables of each bot's process. */
  readonly environment: Readonly<Record<string, string | undefined>>;
  readonly withOutcomes: boolean;
  readonly withReplays: boolean;
}

export interface Fault {
  /** `absent` is a bot that could not be started at all. */
  readonly kind: "absent" | "crash" | "timeout" | "illegal";
  readonly explanation: string;
  /** The last lines of the bot's standard error. */
  readonly log: readonly string[];
}

/** One game by one bot. */
export interface Played {
  readonly score: number;
  readonly turns: number;
  /** Whether `maxTurns` ended it. */
  readonly isCut: boolean;
  /** The moves that were timed, and their time in all. */
  readonly timed: number;
  readonly milliseconds: number;
  readonly fault: Fault | null;
  readonly replay: Replay | null;
}

/** One seed, as each entrant played it; null for one that has been withdrawn. */
export type Heat = readonly (Played | null)[];

function derived(topic: string, { seed }: Contest, heat: number): string {
  return createHash("sha256").update(`${topic}\n${heat}\n${seed}`).digest("hex").slice(0, 20);
}

export function setupFor(contest: Contest, heat: number): Setup {
  // The letter keeps a spreadsheet from taking a seed for a number.
  return setupOf(entryOf(contest.game), `s${derived("seed", contest, heat)}`, {
    mode: contest.mode,
  });
}

/** Hashed apart from the game's seed, so that neither can be worked out from the other. */
export function saltFor(contest: Contest, heat: number): string {
  return derived("salt", contest, heat);
}
