// The settings of a contest and the result of a game. Both are plain data, to pass between threads.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { playbookOf } from "../bots/playbooks.ts";
import type { Options, Replay, Setup } from "../engine/replay.ts";
import { setupOf } from "../match/setup.ts";

export const BUILT_IN = ["random", "greedy", "expert"] as const;
export type BuiltInName = (typeof BUILT_IN)[number];

export interface Contest {
  readonly game: string;
  readonly mode: string;
  /** The game's other options. */
  readonly options?: Options;
  readonly bots: readonly { readonly name: string }[];
  /** The number of seeds. In a round robin, each pair of bots plays each from both seats. */
  readonly games: number;
  readonly isRoundRobin?: boolean;
  readonly seed: string;
  readonly maxTurns: number;
  readonly withOutcomes: boolean;
  readonly withReplays: boolean;
}

export interface Fault {
  /** `absent` is a bot that could not be started at all. */
  readonly kind: "absent" | "crash" | "timeout" | "illegal";
  readonly explanation: string;
  /** The last lines that the bot printed. */
  readonly log: readonly string[];
  /** The line of the bot's code, where that is known. */
  readonly line?: number;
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
  /** These three are for a game for two. */
  readonly seat?: number;
  readonly rival?: string;
  readonly isWon?: boolean;
}

export const UNPLAYED: GameResult = {
  score: 0,
  turns: 0,
  isCut: false,
  timed: 0,
  milliseconds: 0,
  fault: null,
  replay: null,
};

/** One seed, as each bot played it; null for one that has been withdrawn. */
export type SeedResults = readonly (GameResult | null)[];

function derived(topic: string, { seed }: Contest, index: number): string {
  return bytesToHex(sha256(utf8ToBytes(`${topic}\n${index}\n${seed}`))).slice(0, 20);
}

export function setupFor(contest: Contest, index: number): Setup {
  const { game, mode, options } = contest;
  // The letter keeps a spreadsheet from taking a seed for a number.
  return setupOf(playbookOf(game).entry, `s${derived("seed", contest, index)}`, {
    ...options,
    mode,
  });
}

/** Hashed apart from the game's seed, so that neither can be worked out from the other, or a rival's draws. */
export function saltFor(contest: Contest, index: number, seat = 0): string {
  return derived(seat === 0 ? "salt" : `salt ${seat}`, contest, index);
}
