import { ValueError } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import type { Arcade } from "./arcade.ts";
import type { Ending } from "./ending.ts";
import { fetched } from "./late-code.ts";
import type { Match } from "./match.ts";
import { noteEnding, openEndings } from "./open-endings.ts";
import type { Result } from "./result.ts";
import { HALF_AN_ID } from "./result.ts";
import { isServed, type Save } from "./save.ts";

function unlessFault(error: unknown): null {
  if (error instanceof ValueError) return null;
  throw error;
}

/** Puts finished games in the records, and sees each ending through, whether it is on screen or not. */
export class Endings {
  readonly #arcade: Arcade;
  readonly #live = new Map<string, Ending>();

  constructor(arcade: Arcade) {
    this.#arcade = arcade;
  }

  async enter(match: Match, save: Save): Promise<Ending> {
    return this.#open(await this.#record(match, save));
  }

  async #record(match: Match, save: Save): Promise<Result> {
    const { enterResult } = await fetched(import("./enter-result.ts"));
    return enterResult(this.#arcade, match, save);
  }

  /**
   * Where a save stands: null if that is on a server, and undefined if it cannot go on. A game that
   * ended just before a crash goes to the records.
   */
  async viewUnlessOver(save: Save): Promise<GameView | null | undefined> {
    if (isServed(save.header)) return null;
    const match = await this.#arcade.saves.restore(save);
    if (!match?.isFinished) return match?.view;
    // If that code cannot be fetched, the save waits for the next start.
    await this.#record(match, save).catch(unlessFault);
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
      // One whose code cannot be fetched stays on the list, and holds up no other game.
      const ending = id === exceptId ? null : await this.find(id).catch(unlessFault);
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
    const { Ending } = await fetched(import("./ending.ts"));
    const live = this.#live.get(result.id);
    if (live && live.phase !== "done") return live;
    const draft = (await openEndings(this.#arcade.environment.store))[result.id] ?? null;
    // A reload can come after a name is stored, and before its box is taken off the list.
    const ending = new Ending(this.#arcade, result, draft?.trim() === result.name ? null : draft);
    this.#live.set(result.id, ending);
    return ending;
  }
}
