import { Arcade } from "../match/arcade.ts";
import { localDate } from "../match/daily.ts";
import { MemoryStore } from "../match/memory-store.ts";
import type { Store } from "../match/store.ts";

/** The games and high scores of whoever runs the command. */
export function homeArcade(store: Store = new MemoryStore()): Arcade {
  return new Arcade({
    store,
    randomText: () => crypto.randomUUID().replaceAll("-", ""),
    now: Date.now,
    today: () => localDate(Date.now()),
    notify: console.error,
  });
}

/** Whether both input and output are a terminal that can move its cursor. */
export function hasFullScreen(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}
