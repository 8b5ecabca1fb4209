// The settings of a contest and the result of a game. Both are plain data, to pass between threads.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { closestMatch } from "leven";
import { noSuch, ValueError } from "../engine/errors.ts";
import type { Replay, Setup } from "../engine/replay.ts";
import { entryOf } from "../games/entries.ts";
import { setupOf } from "../match/setup.ts";

const BUILT_IN = ["random", "greedy", "expert"] as const;

/** A bot, as the command line names it. */
export type BotSpec =
  | { readonly kind: "built-in"; readonly name: (typeof BUILT_IN)[number] }
  | { readonly kind: "module" | "command"; readonly name: string };

/** @throws ValueError for what looks like a slip in a built-in name. */
export function parseBot(name: string): BotSpec {
  const builtIn = BUILT_IN.find((known) => known === name);
  if (builtIn) return { kind: "built-in", name: builtIn };
  const isSlip =
    /^[a-z]+$/i.test(name) && closestMatch(name.toLowerCase(), BUILT_IN, { maxDistance: 2 });
  if (isSlip || name.trim() === "") throw new ValueError(noSuch("bot", name, BUILT_IN));
  if (/^\S+\.py$/i.test(name) && !/^[./\\]/.test(name) && existsSync(name)) {
    throw new ValueError(`A Python bot is a command. Did you mean --bot "python3 ${name}"?`);
  }
  // "my bot.js" is a module if there is such a file, and "node bot.js" is a command.
  const isModule = /\.m?js$/i.test(name) && (!/\s/.test(name) || existsSync(name));
  return { kind: isModule ? "module" : "command", name };
}

export interface Contest {
  readonly game: string;
  readonly mode: string;
  readonly bots: readonly BotSpec[];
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
export interface GameResult {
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

/** One seed, as each bot played it; null for one that has been withdrawn. */
export type SeedResults = readonly (GameResult | null)[];

function derived(topic: string, { seed }: Contest, index: number): string {
  return createHash("sha256").update(`${topic}\n${index}\n${seed}`).digest("hex").slice(0, 20);
}

export function setupFor(contest: Contest, index: number): Setup {
  // The letter keeps a spreadsheet from taking a seed for a number.
  return setupOf(entryOf(contest.game), `s${derived("seed", contest, index)}`, {
    mode: contest.mode,
  });
}

/** Hashed apart from the game's seed, so that neither can be worked out from the other. */
export function saltFor(contest: Contest, index: number): string {
  return derived("salt", contest, index);
}
