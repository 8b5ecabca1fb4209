import { existsSync } from "node:fs";
import { closestMatch } from "leven";
import { noSuch, ValueError } from "../engine/errors.ts";

const BUILT_IN = ["random", "greedy", "expert"] as const;

/** A bot, as the command line names it. */
export type Entrant =
  | { readonly kind: "built-in"; readonly name: (typeof BUILT_IN)[number] }
  | { readonly kind: "module" | "command"; readonly name: string };

/** @throws ValueError for what looks like a slip in a built-in name. */
export function entrantNamed(name: string): Entrant {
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
