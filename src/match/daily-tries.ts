// A daily challenge has one counted try. Whoever has seen its deal, by any way, has had it.
import * as v from "valibot";
import type { Format } from "../engine/format.ts";
import type { Setup } from "../engine/replay.ts";
import { dailySeed, dateOfSeed } from "./daily.ts";
import type { Practice } from "./practice.ts";
import type { Result } from "./result.ts";
import { idOf, playedLines, practiceOf, type Save } from "./save.ts";
import { changeNote, readNote, type Store } from "./store.ts";

const SPENT = "spent";

/** By "GAME DATE": the id of the game in progress that is the try, or "spent". */
export const TRIES_FIELD = v.record(v.string(), v.string());
export type Tries = v.InferOutput<typeof TRIES_FIELD>;

const TRIES: Format<{ tries: Tries }> = {
  name: "gridcade-tries",
  version: 1,
  noun: "list of daily tries",
  schema: v.object({ tries: TRIES_FIELD }),
};

type Deal = Pick<Setup, "game" | "seed">;

/** What playing or watching this deal uses up. Only a counted daily game, `holder`, keeps its try. */
export function triesUsedBy({ game, seed }: Deal, holder = SPENT): Tries {
  const date = dateOfSeed(seed);
  return date ? { [`${game} ${date}`]: holder } : {};
}

export function triesOfSave(save: Save): Tries {
  if (playedLines(save).length === 0) return {};
  return triesUsedBy(save.header, practiceOf(save) ? SPENT : idOf(save.header));
}

export function triesOfResult({ game, daily }: Result): Tries {
  return daily ? triesUsedBy({ game, seed: dailySeed(daily) }) : {};
}

/** A try that two games claim is spent, since the player has seen its deal in the other. */
function merged(all: readonly Tries[]): Tries {
  const tries: Tries = {};
  for (const [challenge, holder] of all.flatMap(Object.entries<string>))
    tries[challenge] = (tries[challenge] ?? holder) === holder ? holder : SPENT;
  return tries;
}

/** The tries that this player has used. They outlast the records, which can be cleared. */
export class DailyTries {
  readonly #store: Store;
  #tries: Tries = {};

  constructor(store: Store) {
    this.#store = store;
  }

  get all(): Tries {
    return this.#tries;
  }

  /** Catches up with other tabs. Resolves to false if no list is stored yet. */
  async refresh(): Promise<boolean> {
    const stored = await readNote(this.#store, TRIES);
    this.#tries = merged([this.#tries, stored?.tries ?? {}]);
    return stored !== undefined;
  }

  /** Whether a daily challenge can still count: for a new game, or for the one with this id. */
  isOpen(game: string, date: string, id?: string): boolean {
    return (this.#tries[`${game} ${date}`] ?? id) === id;
  }

  /** Whether a daily challenge was finished, or seen in a game that does not count. */
  isSpent(game: string, date: string): boolean {
    return this.#tries[`${game} ${date}`] === SPENT;
  }

  /** Writes only if it is news, so it costs nothing on most moves. */
  async use(tries: Tries): Promise<void> {
    const isNews = ([challenge, holder]: [string, string]): boolean =>
      ![holder, SPENT].includes(this.#tries[challenge] ?? "");
    if (Object.entries(tries).some(isNews)) await this.add([tries]);
  }

  add(all: readonly Tries[]): Promise<void> {
    this.#tries = merged([this.#tries, ...all]);
    return changeNote(this.#store, TRIES, (stored) => {
      this.#tries = merged([this.#tries, stored?.tries ?? {}]);
      return { tries: this.#tries };
    });
  }
}

/** Why a game does not count. A daily challenge also loses its try to a sight of its deal elsewhere. */
export function practiceNow(save: Save, tries: DailyTries): Practice | null {
  const { game, daily } = save.header;
  const hasTry = !daily || tries.isOpen(game, daily, idOf(save.header));
  return practiceOf(save) ?? (hasTry ? null : "second-try");
}
