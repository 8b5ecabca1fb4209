import * as v from "valibot";
import { ValueError } from "../engine/errors.ts";
import { type Format, writeDocument } from "../engine/format.ts";
import { parseReplay, type Replay, writeReplay } from "../engine/replay.ts";
import { infoOf, modeOf } from "../games/catalogue.ts";
import { streakOf } from "./daily.ts";
import {
  beats,
  counts,
  type HighScore,
  ID,
  modeOfResult,
  parseResult,
  RESULT,
  RESULT_FIELDS,
  type Result,
} from "./result.ts";
import { openAll, openOrSetAside } from "./set-aside.ts";
import { changeNote, type Environment, readNote, type Stored } from "./store.ts";

const DAILY_TRY = v.object({ id: v.string(), score: v.number() });
export type DailyTry = v.InferOutput<typeof DAILY_TRY>;

const INDEX_FIELDS = v.object({
  /** The best result of each game and mode. */
  best: v.array(RESULT_FIELDS),
  /** The counted daily challenges, by game and then by date. */
  dailies: v.record(v.string(), v.record(v.string(), DAILY_TRY)),
});

/** The few results that the menus show, kept apart so that they need not read every game. */
type Index = v.InferOutput<typeof INDEX_FIELDS>;

export const INDEX: Format<Index> = {
  name: "gridcade-index",
  version: 1,
  noun: "index",
  schema: INDEX_FIELDS,
};

/** Adds results, earliest first, so that a tie stays with the earlier. Adding one twice is harmless. */
function indexed(results: readonly Result[], index: Index = { best: [], dailies: {} }): Index {
  for (const result of results) {
    const { id, game, mode, score, daily, practice } = result;
    // A daily puzzle counts too, although it has no rank.
    if (daily && !practice) {
      index.dailies[game] ??= {};
      index.dailies[game][daily] ??= { id, score };
    }
    if (!counts(result)) continue;
    const place = index.best.findIndex((best) => best.game === game && best.mode === mode);
    const best = index.best[place];
    if (!best) index.best.push(result);
    else if (best.id === id || beats(modeOfResult(result), result.figure, best.figure ?? 0))
      index.best[place] = result;
  }
  return index;
}

/** Two devices, or two tabs that cannot save, may each count a try at one challenge. The earlier stays. */
function withOneTryADate(results: readonly Result[]): Result[] {
  const counted = new Set<string>();
  return results.map((result) => {
    if (!result.daily || result.practice) return result;
    const challenge = `${result.game} ${result.daily}`;
    if (counted.has(challenge)) return { ...result, practice: "second-try" };
    counted.add(challenge);
    return result;
  });
}

export function storedResult(result: Result): Stored {
  return { shelf: "results", key: result.id, text: writeDocument(RESULT, result) };
}

/** The finished games, and what follows from them. */
export class Records {
  readonly #environment: Environment;
  #index = indexed([]);

  constructor(environment: Environment) {
    this.#environment = environment;
  }

  /** Catches up with what other tabs and terminals have finished. */
  async refresh(): Promise<void> {
    const index = await readNote(this.#environment.store, INDEX);
    if (index) this.#index = index;
    else await this.results();
  }

  /** Every finished game, earliest first. Having read them all, it adds what the index lacks. */
  async results(): Promise<Result[]> {
    const { store } = this.#environment;
    const before = JSON.stringify(await readNote(store, INDEX));
    const read = await openAll(this.#environment, "results", parseResult);
    const results = withOneTryADate(read.sort((a, b) => a.finishedAt - b.finishedAt));
    const demoted = results.filter((result, place) => result !== read[place]);
    if (demoted.length > 0) await store.write(demoted.map(storedResult));
    await this.#changeIndex((index) => {
      if (demoted.length > 0) return indexed(results);
      // An index that has changed during the reading is newer than what was read.
      return index && JSON.stringify(index) !== before ? index : indexed(results, index);
    });
    return results;
  }

  async result(id: string): Promise<Result | undefined> {
    const text = await this.#read("results", id);
    if (text === undefined) return undefined;
    return openOrSetAside(this.#environment, { shelf: "results", key: id, text }, parseResult);
  }

  /** Rejects with a ValueError if there is no such game, or its replay is damaged. */
  async replay(id: string): Promise<Replay> {
    const text = await this.#read("replays", id);
    if (text === undefined)
      throw new ValueError("The records on this device have no replay of this game.");
    return parseReplay(text);
  }

  highScore(game: string, modeId?: string): HighScore | null {
    const mode = modeOf(infoOf(game), modeId);
    const preset = mode.presetScore === undefined ? null : { figure: mode.presetScore, name: null };
    const { figure = null, name = null } =
      this.#index.best.find((best) => best.game === game && best.mode === mode.id) ?? {};
    return figure !== null && (!preset || beats(mode, figure, preset.figure))
      ? { figure, name }
      : preset;
  }

  /** The counted tries at a game's daily challenge, by date. */
  dailies(game: string): Readonly<Record<string, DailyTry>> {
    return this.#index.dailies[game] ?? {};
  }

  streak(game: string): number {
    return streakOf(new Set(Object.keys(this.dailies(game))), this.#environment.today());
  }

  /** Stores a new result with its replay, or a changed one without. */
  async put(result: Result, replay?: Replay): Promise<void> {
    // The replay comes first, so that a crash leaves no result without one.
    const first: Stored[] = replay
      ? [{ shelf: "replays", key: result.id, text: writeReplay(replay) }]
      : [];
    await this.#environment.store.write([...first, storedResult(result)]);
    await this.#changeIndex((index) => indexed([result], index ?? this.#index));
  }

  /** Removes every finished game. Games in progress, settings, solved steps and spent daily tries stay. */
  async clear(): Promise<void> {
    const { store } = this.#environment;
    const ids = (await store.readAll("results")).map(({ key }) => key);
    await store.remove("notes", ["index"]);
    await store.remove("results", ids);
    await store.remove("replays", ids);
    this.#index = indexed([]);
    // The index can be built again, so a disk that is still full may refuse it.
    await this.#changeIndex(() => indexed([])).catch(() => undefined);
  }

  /** An id may come from an address, and must not name any other file. */
  async #read(shelf: Stored["shelf"], id: string): Promise<string | undefined> {
    return v.is(ID, id) ? this.#environment.store.read(shelf, id) : undefined;
  }

  #changeIndex(change: (index: Index | undefined) => Index): Promise<void> {
    return changeNote(this.#environment.store, INDEX, (index) => {
      this.#index = change(index);
      return this.#index;
    });
  }
}
