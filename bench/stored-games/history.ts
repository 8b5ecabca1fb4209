// A player's data after years of play, made by playing.
import { draws, pick } from "../../dist/engine/draws.js";
import { Arcade } from "../../dist/match/arcade.js";
import { localDate } from "../../dist/match/daily.js";
import { exportAll } from "../../dist/match/export.js";
import { MemoryStore } from "../../dist/match/memory-store.js";
import type { Store } from "../../dist/match/store.js";

const DAY = 24 * 60 * 60_000;
const GAMES = ["bubbles", "tinselmoth", "drystone"];
const DAYS_OF_DAILIES = 365;

export function arcadeOn(store: Store, now: () => number = Date.now): Promise<Arcade> {
  return new Arcade({
    store,
    now,
    today: () => localDate(now()),
    randomText: () => crypto.randomUUID().replaceAll("-", ""),
    notify: (sentence) => {
      throw new Error(sentence);
    },
  }).load();
}

/** The three games in turn, played at random. The last of them are a year of every daily challenge. */
export async function exportOf(count: number): Promise<string> {
  let time = 0;
  const arcade = await arcadeOn(new MemoryStore(), () => time++);
  const draw = draws("stored games", "moves");
  for (let n = 0; n < count; n++) {
    const daysAgo = Math.ceil((count - n) / GAMES.length);
    time = Date.now() - daysAgo * DAY;
    const game = GAMES[n % GAMES.length] ?? "";
    const daily = daysAgo <= DAYS_OF_DAILIES ? localDate(time) : undefined;
    const flow = await arcade.open({ game, daily });
    const { match } = flow;
    while (!match.view.over) void match.send(pick(match.moves, draw));
    await flow.ended();
  }
  return exportAll(arcade);
}
