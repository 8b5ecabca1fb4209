import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { Arcade } from "../match/arcade.ts";
import { localDate } from "../match/daily.ts";
import type { Client } from "../match/ranked/client.ts";
import { CANNOT_SAVE } from "../match/retrying-store.ts";
import type { Environment, Store } from "../match/store.ts";
import type { AppOptions } from "../terminal/app.ts";
import { FileStore, makePrivate } from "./file-store.ts";

/** The data folder: GRIDCADE_HOME, or else where this system keeps such things. */
export function homeFolder(): string {
  const home = resolve(process.env.GRIDCADE_HOME || envPaths("gridcade", { suffix: "" }).data);
  makePrivate(home);
  return home;
}

/** Where the leaderboard is, unless --db says otherwise. */
export function homeDatabase(): string {
  return join(homeFolder(), "leaderboard.sqlite");
}

export function homeStore(): Store {
  return new FileStore(homeFolder());
}

/** The games, records and settings of whoever runs the command. */
export function homeArcade(changed: Partial<Environment> = {}): Promise<Arcade> {
  return new Arcade({
    store: changed.store ?? homeStore(),
    randomText: () => crypto.randomUUID().replaceAll("-", ""),
    now: Date.now,
    today: () => localDate(Date.now()),
    notify: console.error,
    ...changed,
  }).load();
}

/** The `notify` of a command that only reads, and so loses nothing in a folder that is read-only. */
export function notifyReader(sentence: string): void {
  if (!sentence.startsWith(CANNOT_SAVE)) console.error(sentence);
}

/** Whether both input and output are a terminal that can move its cursor. */
export function hasFullScreen(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}

export async function runFullScreen(options: AppOptions, server?: Client): Promise<void> {
  const { runTerminal } = await import("../terminal/app.ts");
  await runTerminal((notify) => homeArcade({ notify, server }), options);
  // A request to a server that does not answer must not keep the player from their prompt.
  if (server) process.stdout.write("", () => process.exit());
}
