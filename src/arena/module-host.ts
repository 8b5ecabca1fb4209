// Runs a bot's module as a command. In its own process it can loop, exit or throw, and the arena goes on.
import { existsSync } from "node:fs";
import { register } from "node:module";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { Bot, Turn } from "../bots/bot.ts";

/** The status that a shell gives for a command that it found but cannot run. */
const CANNOT_RUN = 126;

interface BotModule {
  readonly default: Bot;
  readonly finish?: unknown;
}

function quit(status: number, cause: unknown): never {
  const lines = (typeof cause === "string" ? cause : inspect(cause)).split("\n");
  // Only the bot's own part of a stack trace helps its author.
  console.error(
    lines.filter((line) => !/^\s+at .*(node:|module-ho(st|oks))/.test(line)).join("\n"),
  );
  process.exit(status);
}

async function load(file: string): Promise<BotModule> {
  if (!existsSync(file)) quit(CANNOT_RUN, `There is no file "${file}".`);
  const loaded = await import(pathToFileURL(file).href).catch((error) => quit(CANNOT_RUN, error));
  if (typeof loaded.default === "function") return loaded;
  return quit(CANNOT_RUN, 'A module needs a bot as its default export: "export default function".');
}

const answer = process.stdout.write.bind(process.stdout);
// Standard output is for answers, so console.log goes to the bot's log.
process.stdout.write = process.stderr.write.bind(process.stderr);

register("./module-hooks.js", import.meta.url);
const { default: choose, finish } = await load(process.argv[2] ?? "");
try {
  for await (const line of createInterface({ input: process.stdin })) {
    const turn: Turn = JSON.parse(line);
    // A turn without moves tells how the game ended.
    const isLast = turn.moves.length === 0;
    if (isLast && typeof finish === "function") await finish(turn);
    const move: unknown = isLast ? "" : await choose(turn);
    answer(`${(typeof move === "string" ? move : inspect(move)).replaceAll("\n", " ")}\n`);
  }
} catch (error) {
  quit(1, error);
}
process.exit();
