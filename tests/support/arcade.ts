import { draws, pick } from "../../src/engine/draws.ts";
import { Arcade } from "../../src/match/arcade.ts";
import { MemoryStore } from "../../src/match/memory-store.ts";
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
export function device(store = new MemoryStore()) {
  const self = {
    store,
    notices: [],
    today: "2026-12-25",
    time: 1_000_000 * nextSeed(),
    start: () =>
      new Arcade({
        store,
        randomText: () => nextSeed().toString(16).padStart(32, "0"),
        now: () => self.time++,
        today: () => self.today,
        notify: (sentence) => self.notices.push(sentence),
      }).load(),
  };
  return self;
}

/** Plays some seeded random moves, by default to the end. */
export function playOn(match, count = Number.POSITIVE_INFINITY) {
  const draw = draws("player", `turn ${match.replay.moves.length}`);
  for (let n = 0; n < count && !match.view.over; n++) match.send(pick(match.moves, draw));
  return match;
}

/** Plays a game to its end, and gives its standing. */
export async function finish(arcade, request) {
  return arcade.standing(playOn(await arcade.open(request)));
}
