// Bots as the command line names them, and what the arena adds to a contest.
import { existsSync, readFileSync, statSync } from "node:fs";
import { closestMatch } from "leven";
import { BUILT_IN, type BuiltInName, type Contest } from "../contest/contest.ts";
import { noSuch, ValueError } from "../engine/errors.ts";
import type { Variables } from "./environment.ts";

/** A bot that runs in a process of its own. */
export type ProgramSpec =
  | { readonly kind: "command"; readonly name: string }
  | { readonly kind: "module" | "python"; readonly name: string; readonly file: string };

export type BotSpec = { readonly kind: "built-in"; readonly name: BuiltInName } | ProgramSpec;

/** The bot in a file, if the file's name is that of one. */
export function fileBot(file: string, name = file): ProgramSpec | null {
  if (/\.py$/i.test(file)) return { kind: "python", name, file };
  return /\.m?js$/i.test(file) ? { kind: "module", name, file } : null;
}

/** Whether a path such as ./bot.py is an executable script that reads the turns itself. */
function isScript(path: string): boolean {
  try {
    const isExecutable = /[/\\]/.test(path) && (statSync(path).mode & 0o111) !== 0;
    return isExecutable && /^#!.*(stdin|input\()/s.test(readFileSync(path, "utf8"));
  } catch {
    // The host explains a file that cannot be read.
    return false;
  }
}

/** @throws ValueError for what looks like a slip in a built-in name. */
export function parseBot(name: string): BotSpec {
  const builtIn = BUILT_IN.find((known) => known === name);
  if (builtIn) return { kind: "built-in", name: builtIn };
  const isSlip =
    /^[a-z]+$/i.test(name) && closestMatch(name.toLowerCase(), BUILT_IN, { maxDistance: 2 });
  if (isSlip || name.trim() === "") throw new ValueError(noSuch("bot", name, BUILT_IN));
  // "my bot.js" is a module if there is such a file, and "node bot.js" is a command.
  const bot = !/\s/.test(name) || existsSync(name) ? fileBot(name) : null;
  return !bot || (bot.kind === "python" && isScript(name)) ? { kind: "command", name } : bot;
}

export interface ArenaContest extends Contest {
  readonly bots: readonly BotSpec[];
  /** In milliseconds a move; null for no limit. */
  readonly timeout: number | null;
  /** The variables of each bot's process. */
  readonly environment: Variables;
  /** What runs the .py bots; null if there is none, or no such bot. */
  readonly python: string | null;
}
