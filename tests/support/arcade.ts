import { draws, pick } from "../../src/engine/draws.ts";
import { entryOf } from "../../src/games/entries.ts";
import { Arcade } from "../../src/match/arcade.ts";
import { LocalMatch } from "../../src/match/local-match.ts";
import { MemoryStore } from "../../src/match/memory-store.ts";
import { setupOf } from "../../src/match/setup.ts";
import { nextSeed } from "./seeds.ts";

/** A store whose changes can be made to fail, as on a full disk: an append is left half written. */
export class FailingStore extends MemoryStore {
  isFailing = false;

  #unlessFailing(change) {
    return this.isFailing ? Promise.reject(new Error("Full.")) : change();
  }

  write(items) {
    return this.#unlessFailing(() => super.write(items));
  }

  update(shelf, key, change) {
    return this.#unlessFailing(() => super.update(shelf, key, change));
  }

  append(key, text, whole) {
    if (this.isFailing) void super.append(key, text.slice(0, 3), whole);
    return this.#unlessFailing(() => super.append(key, text, whole));
  }
}

/** One player's device, with a clock that the test sets. Each `start` is a tab, or a reload. */
export function device(store = new MemoryStore(), server = undefined) {
  const self = {
    store,
    notices: [],
    today: "2026-12-25",
    time: 1_000_000 * nextSeed(),
    start: (changed = {}) =>
      new Arcade({
        store,
        server: server?.client(),
        randomText: () => nextSeed().toString(16).padStart(32, "0"),
        now: () => self.time++,
        today: () => self.today,
        notify: (sentence) => self.notices.push(sentence),
        ...changed,
      }).load(),
  };
  return self;
}

/** A match that is not saved. */
export function localMatch(game, seed, options = {}, more = {}) {
  return new LocalMatch(entryOf(game), setupOf(entryOf(game), seed, options), more);
}

/** Plays some seeded random moves of a flow or a match on this device, by default to the end. */
export function playOn(played, count = Number.POSITIVE_INFINITY) {
  const match = played.match ?? played;
  const draw = draws("player", `turn ${match.replay.moves.length}`);
  for (let n = 0; n < count && !match.view.over; n++) match.send(pick(match.moves, draw));
  return played;
}

/** Plays a game to its end, and gives its ending. */
export async function finish(arcade, request) {
  return playOn(await arcade.open(request)).ended();
}

export const BUBBLES = { game: "bubbles" };
export const DAILY = { game: "bubbles", daily: "2026-12-25" };

/** What a request opens after a restart. */
export const reopenedFlow = async (phone, request = BUBBLES) => (await phone.start()).open(request);
export const reopened = async (phone, request?) => (await reopenedFlow(phone, request)).match;
