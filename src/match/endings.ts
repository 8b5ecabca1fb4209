import type { GameView } from "../engine/game.ts";
import { type Replay, writeReplay } from "../engine/replay.ts";
import type { Arcade } from "./arcade.ts";
import { practiceNow, triesUsedBy } from "./daily-tries.ts";
import type { Ending } from "./ending.ts";
import type { Match } from "./match.ts";
import { asksForName, noteEnding, openEndings, owedOf } from "./open-endings.ts";
import { figureOf, type Result } from "./result.ts";
import { idFrom, idOf, isServed, type Save } from "./save.ts";

const HALF_AN_ID = 16;

/** Two tabs or devices can play one game to different ends, so a result's id also follows from its moves. */
export function branchId(gameId: string, { moves }: Replay): string {
  return gameId.slice(0, HALF_AN_ID) + idFrom(moves).slice(HALF_AN_ID);
}

/** Puts finished games in the records, and sees each ending through, whether it is on screen or not. */
export class Endings {
  readonly #arcade: Arcade;
  readonly #live = new Map<string, Ending>();

  constructor(arcade: Arcade) {
    this.#arcade = arcade;
  }

  /** Entering a game twice, as after a crash or from a second tab, enters it once. */
  async enter(match: Match, save: Save): Promise<Ending> {
    const { records, environment, saves, tries, settings } = this.#arcade;
    const { replay } = match;
    if (!replay) throw new Error("A finished game has a replay.");
    await Promise.all([records.refresh(), tries.refresh()]);
    const { id, known } = await this.#placeOf(save, replay);
    const { header } = save;
    const server = header.server ?? environment.server?.transport.url;
    // The server takes one replay of a game, so a branch stays local.
    const isFirst = id !== branchId(idOf(header), replay);
    const ranked =
      header.ranked && server && isFirst
        ? { server, id: header.ranked, isHandedIn: isServed(header) }
        : undefined;
    const fresh = known ?? this.#resultOf(id, match, save);
    const result = { ...fresh, ranked: fresh.ranked ?? ranked };
    await records.put(result, replay);
    await tries.use(triesUsedBy(header));
    const isAsked = asksForName(result);
    if (!(id in (await openEndings(environment.store))) && (isAsked || owedOf(result)))
      await noteEnding(environment.store, id, isAsked ? (settings.name ?? "") : null);
    await saves.remove(save);
    return this.#open(result);
  }

  /**
   * Where a save stands: null if that is on a server, and undefined if it cannot go on. A game that
   * ended just before a crash goes to the records.
   */
  async viewUnlessOver(save: Save): Promise<GameView | null | undefined> {
    if (isServed(save.header)) return null;
    const match = await this.#arcade.saves.restore(save);
    if (!match?.view.over) return match?.view;
    await this.enter(match, save);
    return undefined;
  }

  /** The ending of a game in the records, as it was left. */
  async find(id: string): Promise<Ending | undefined> {
    const result = await this.#arcade.records.result(id);
    return result && this.#open(result);
  }

  /** The ending of a game that another tab has finished. It reads every result. */
  async findOfGame(gameId: string): Promise<Ending | undefined> {
    const results = await this.#arcade.records.results();
    const result = results.find(({ id }) => id.startsWith(gameId.slice(0, HALF_AN_ID)));
    return result && this.#open(result);
  }

  /** Takes the names that were left in their boxes, and sends what the server is owed. */
  async settle(exceptId?: string): Promise<Ending[]> {
    const { store } = this.#arcade.environment;
    const settled: Ending[] = [];
    for (const id of Object.keys(await openEndings(store))) {
      const ending = id === exceptId ? null : await this.find(id);
      if (ending === undefined) await noteEnding(store, id);
      if (!ending) continue;
      await ending.leave();
      settled.push(ending);
    }
    return settled;
  }

  stop(): void {
    for (const ending of this.#live.values()) ending.stop();
  }

  async #open(result: Result): Promise<Ending> {
    // A game starts without this code. A browser fetches it while the player looks at the board.
    const { Ending } = await import("./ending.ts");
    const live = this.#live.get(result.id);
    if (live && live.phase !== "done") return live;
    const draft = (await openEndings(this.#arcade.environment.store))[result.id] ?? null;
    // A reload can come after a name is stored, and before its box is taken off the list.
    const ending = new Ending(this.#arcade, result, draft?.trim() === result.name ? null : draft);
    this.#live.set(result.id, ending);
    return ending;
  }

  /** The id for a finished game, and its result if the records have it already. */
  async #placeOf(save: Save, replay: Replay): Promise<{ id: string; known?: Result }> {
    const { records } = this.#arcade;
    const text = writeReplay(replay);
    const isSame = ({ id }: Result): Promise<boolean> =>
      records.replay(id).then(
        (stored) => writeReplay(stored) === text,
        () => true,
      );
    const { ranked, startedAt } = save.header;
    const branch = branchId(idOf(save.header), replay);
    // Version 1.0 kept a result under its save's key, which a game from a ticket no longer has.
    const candidates =
      startedAt === 0
        ? await records.results()
        : await Promise.all([ranked, branch, save.key].map((id = "") => records.result(id)));
    for (const known of candidates) {
      if (known?.score === replay.score && (await isSame(known))) return { id: known.id, known };
    }
    return { id: ranked && !(await records.result(ranked)) ? ranked : branch };
  }

  #resultOf(id: string, { entry, mode, view }: Match, save: Save): Result {
    const { records, environment } = this.#arcade;
    const { game, startedAt, daily, beat } = save.header;
    const finishedAt = environment.now();
    return {
      id,
      game,
      mode: mode.id,
      score: view.score,
      figure: figureOf(entry, mode, view),
      startedAt: startedAt || finishedAt,
      finishedAt,
      name: null,
      daily,
      practice: practiceNow(save, this.#arcade.tries),
      beat,
      best: records.highScore(game, mode.id),
    };
  }
}
