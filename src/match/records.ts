import { ValueError } from "../engine/errors.ts";
import { parseDocument, writeDocument } from "../engine/format.ts";
import { parseReplay, type Replay, writeReplay } from "../engine/replay.ts";
import { entryOf, modeOf } from "../games/catalogue.ts";
import { streakOf } from "./daily.ts";
import { beats } from "./ranking.ts";
import { type DailyTry, INDEX, indexed, parseIndex, type RecordIndex } from "./record-index.ts";
import { RESULT, type Result } from "./result.ts";
import { openAll } from "./set-aside.ts";
import type { Environment, Stored } from "./store.ts";

export interface HighScore {
  /** A score, or a time in frames, as the mode is ranked. */
  readonly figure: number;
  readonly name: string | null;
}

export function storedResult(result: Result): Stored {
  return { shelf: "results", key: result.id, text: writeDocument(RESULT, result) };
}

function parseResult(text: string): Result {
  const result = parseDocument(RESULT, text);
  modeOf(entryOf(result.game), result.mode);
  return result;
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
    const index = parseIndex(await this.#environment.store.read("notes", "index"));
    if (index) this.#index = index;
    else await this.results();
  }

  /** Every finished game, earliest first. Having read them all, it also builds the index afresh. */
  async results(): Promise<Result[]> {
    const results = await openAll(this.#environment, "results", parseResult);
    results.sort((a, b) => a.finishedAt - b.finishedAt);
    await this.#changeIndex(() => indexed(results));
    return results;
  }

  /** Rejects with a ValueError if there is no such game, or its replay is damaged. */
  async replay(id: string): Promise<Replay> {
    const text = /^[0-9a-f]+$/.test(id)
      ? await this.#environment.store.read("replays", id)
      : undefined;
    if (text === undefined)
      throw new ValueError("The records on this device have no replay of this game.");
    return parseReplay(text);
  }

  highScore(game: string, modeId?: string): HighScore | null {
    const mode = modeOf(entryOf(game), modeId);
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

  /** Whether a daily challenge has been played to its end on its day, even as practice. */
  hasTried(game: string, date: string): boolean {
    return date in this.dailies(game) || this.#index.spoiled[game] === date;
  }

  streak(game: string): number {
    return streakOf(new Set(Object.keys(this.dailies(game))), this.#environment.today());
  }

  async add(result: Result, replay: Replay): Promise<void> {
    // The replay comes first, so that a crash leaves no result without one.
    await this.#environment.store.write([
      { shelf: "replays", key: result.id, text: writeReplay(replay) },
      storedResult(result),
    ]);
    await this.#changeIndex((index) => indexed([result], index));
  }

  /** Removes every finished game. Games in progress and settings stay. */
  async clear(): Promise<void> {
    const { store } = this.#environment;
    const ids = (await store.readAll("results")).map(({ key }) => key);
    await store.remove("notes", ["index"]);
    await store.remove("results", ids);
    await store.remove("replays", ids);
    await this.#changeIndex(() => indexed([]));
  }

  #changeIndex(change: (index: RecordIndex) => RecordIndex): Promise<void> {
    return this.#environment.store.update("notes", "index", (text) => {
      this.#index = change(parseIndex(text) ?? this.#index);
      return writeDocument(INDEX, this.#index);
    });
  }
}
