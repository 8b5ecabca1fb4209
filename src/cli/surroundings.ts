import { resolve } from "node:path";
import envPaths from "env-paths";
import { Arcade } from "../match/arcade.ts";
import { localDate } from "../match/daily.ts";
import type { Store } from "../match/store.ts";
import { FileStore } from "./file-store.ts";

/** The data folder: GRIDCADE_HOME, or else where this system keeps such things. */
export function homeStore(): Store {
  const home = process.env.GRIDCADE_HOME || envPaths("gridcade", { suffix: "" }).data;
  return new FileStore(resolve(home));
}

/** The games, records and settings of whoever runs the command. */
export function homeArcade(store: Store = homeStore()): Promise<Arcade> {
  return new Arcade({
    store,
    randomText: () => crypto.randomUUID().replaceAll("-", ""),
    now: Date.now,
    today: () => localDate(Date.now()),
    notify: console.error,
  }).load();
}

/** Whether both input and output are a terminal that can move its cursor. */
export function hasFullScreen(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}
