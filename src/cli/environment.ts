import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { Arcade } from "../match/arcade.ts";
import { localDate } from "../match/daily.ts";
import type { Client } from "../match/ranked/client.ts";
import { CANNOT_SAVE } from "../match/retrying-store.ts";
import type { Store } from "../match/store.ts";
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
export function homeArcade(
  store: Store,
  notify: (sentence: string) => void = console.error,
  server?: Client,
): Promise<Arcade> {
  return new Arcade({
    server,
    store,
    randomText: () => crypto.randomUUID().replaceAll("-", ""),
    now: Date.now,
    today: () => localDate(Date.now()),
    notify,
  }).load();
}

/**
 * The arcade for a command that speaks of all the data. A game goes on without what it cannot read,
 * but an export with games left out would be a backup that is none.
 */
export async function wholeArcade(
  store: Store,
  notify?: (sentence: string) => void,
): Promise<Arcade> {
  for (const shelf of ["results", "replays", "saves", "notes"] as const) await store.readAll(shelf);
  return homeArcade(store, notify);
}

/** The same for a command that only reads, and so loses nothing in a folder that is read-only. */
export function arcadeToRead(): Promise<Arcade> {
  return wholeArcade(homeStore(), (sentence) => {
    if (!sentence.startsWith(CANNOT_SAVE)) console.error(sentence);
  });
}

/** Whether both input and output are a terminal that can move its cursor. */
export function hasFullScreen(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}
