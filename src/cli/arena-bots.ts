// The bots that `--bot` names, with each folder opened.
import { existsSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { type BotSpec, fileBot, parseBot } from "../arena/bot-spec.ts";
import { BUILT_IN } from "../contest/contest.ts";
import { botNameOf } from "../contest/standings.ts";
import { listed, printable, quote, ValueError } from "../engine/errors.ts";
import { numeral } from "../narration/figures.ts";
import { named } from "./failure.ts";

const MOST_NAMED = 5;

const isFolder = (name: string): boolean =>
  !BUILT_IN.some((known) => known === name) && existsSync(name) && statSync(name).isDirectory();

/** A hand-in of the wrong kind must not vanish without a word. */
function tellLeftOut(paths: readonly string[]): void {
  if (paths.length === 0) return;
  const more = paths.length > MOST_NAMED ? [`${numeral(paths.length - MOST_NAMED)} more`] : [];
  const names = paths.slice(0, MOST_NAMED).map((path) => `"${printable(path)}"`);
  console.error(`Left out, as not .py, .js or .mjs: ${listed([...names, ...more], "and")}.`);
}

async function botsIn(folder: string): Promise<BotSpec[]> {
  const { collectFiles } = await import("./collect-files.ts");
  const paths = collectFiles([folder])
    .map(({ path }) => relative(folder, path).replaceAll(sep, "/"))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const bots = paths.flatMap((path) => fileBot(join(folder, path), botNameOf(path)) ?? []);
  if (bots.length === 0)
    throw new ValueError(`The folder ${quote(folder)} holds no .py, .js or .mjs file.`);
  tellLeftOut(paths.filter((path) => !fileBot(path)));
  return bots;
}

/** Where two would share a name, as ada.py and ada.js would, a file goes by its whole path. */
export async function botsOf(names: readonly string[]): Promise<BotSpec[]> {
  const bots: BotSpec[] = [];
  for (const name of names)
    bots.push(...(isFolder(name) ? await botsIn(name) : [named(() => parseBot(name))]));
  return bots.map((bot) =>
    "file" in bot && bots.some((other) => other !== bot && other.name === bot.name)
      ? { ...bot, name: bot.file }
      : bot,
  );
}
