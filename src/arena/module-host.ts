// Runs a bot's module as a command. In its own process it can loop, exit or throw, and the arena goes on.
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { Bot } from "../bots/bot.ts";

/** The status that a shell gives for a command that it found but cannot run. */
const CANNOT_RUN = 126;

function quit(status: number, cause: unknown): never {
  const lines = (typeof cause === "string" ? cause : inspect(cause)).split("\n");
  // Only the bot's own part of a stack trace helps its author.
  console.error(lines.filter((line) => !/^\s+at .*(node:|module-host)/.test(line)).join("\n"));
  process.exit(status);
}

async function load(file: string): Promise<Bot> {
  if (!existsSync(file)) quit(CANNOT_RUN, `There is no file "${file}".`);
  const loaded = await import(pathToFileURL(file).href).catch((error) => quit(CANNOT_RUN, error));
  if (typeof loaded.default === "function") return loaded.default;
  return quit(CANNOT_RUN, 'A module needs a bot as its default export: "export default function".');
}

const answer = process.stdout.write.bind(process.stdout);
// Standard output is for answers, so console.log goes to the bot's log.
process.stdout.write = process.stderr.write.bind(process.stderr);

const bot = await load(process.argv[2] ?? "");
try {
  for await (const line of createInterface({ input: process.stdin })) {
    const move: unknown = await bot(JSON.parse(line));
    answer(`${(typeof move === "string" ? move : inspect(move)).replaceAll("\n", " ")}\n`);
  }
} catch (error) {
  quit(1, error);
}
process.exit();
