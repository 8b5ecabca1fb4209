import type { GameView } from "../engine/game.ts";
import { checkReplay, type Options, type Replay } from "../engine/replay.ts";
import { entryOf, modeOf } from "../games/catalogue.ts";
import type { Entry, Mode } from "../games/entry.ts";
import type { Change, Match, Watcher } from "../match/match.ts";
import { Watchers } from "../match/watchers.ts";
import { Refusal, type ServedGame } from "./answers.ts";
import { type Client, persisting } from "./client.ts";

/** Told the sentence when a move has to wait for the server, and null when it has gone through. */
export type OnWaiting = (sentence: string | null) => void;

const WAITING = "The server does not answer. Your move will be played when it does.";

/** A match whose state and seed are on the server. To a screen it is like any other, only later. */
export class ServedMatch implements Match {
  readonly entry: Entry;
  readonly mode: Mode;
  readonly options: Options;
  readonly isWatched = false;
  readonly isRanked = true;
  readonly daily = null;
  readonly undoing = "never";
  readonly #client: Client;
  readonly #onWaiting: OnWaiting;
  readonly #watchers = new Watchers<GameView>();
  #game: ServedGame;
  #lastMove: Promise<unknown> = Promise.resolve();
  #isWaiting = false;
  #isClosed = false;

  constructor(client: Client, game: ServedGame, onWaiting: OnWaiting) {
    this.#client = client;
    this.#game = game;
    this.#onWaiting = onWaiting;
    this.entry = entryOf(game.game);
    this.mode = modeOf(this.entry, game.mode);
    this.options = { mode: game.mode };
  }

  get view(): GameView {
    return this.#game.view;
  }

  get moves(): readonly string[] {
    return this.#game.moves;
  }

  get replay(): Replay | null {
    return this.#game.replay ? checkReplay(this.#game.replay) : null;
  }

  /** Quick moves are sent in order. While the server is away, more are refused, not piled up. */
  send(move: string): Promise<string | null> {
    if (this.#isWaiting) return Promise.resolve(WAITING);
    const answer = this.#lastMove.then(() => this.#play(move));
    this.#lastMove = answer.catch(() => undefined);
    return answer;
  }

  watch(watcher: Watcher<GameView>): () => void {
    return this.#watchers.add(watcher);
  }

  undo(): void {
    // A ranked move stands.
  }

  save(): void {
    // The server has saved a move before it answers.
  }

  /** Stops waiting for the server, because the player has left. */
  close(): void {
    if (this.#isWaiting && !this.#isClosed) this.#onWaiting(null);
    this.#isClosed = true;
  }

  async #play(move: string): Promise<string | null> {
    const { id, turn } = this.#game;
    try {
      this.#show(await this.#patiently(() => this.#client.move(id, turn, move)), turn + 1);
      return null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Another tab has played on, so this one catches up.
      const current = error.status === 409 ? await this.#client.game(id).catch(() => null) : null;
      if (current && "view" in current && current.turn !== turn) this.#show(current);
      return error.message;
    }
  }

  async #patiently(ask: () => Promise<ServedGame>): Promise<ServedGame> {
    try {
      return await persisting(this.#client, ask, () => {
        if (!this.#isWaiting && !this.#isClosed) this.#onWaiting(WAITING);
        this.#isWaiting = true;
        return !this.#isClosed;
      });
    } finally {
      if (this.#isWaiting && !this.#isClosed) this.#onWaiting(null);
      this.#isWaiting = false;
    }
  }

  #show(game: ServedGame, expectedTurn?: number): void {
    const change: Change = game.turn === expectedTurn ? "move" : "jump";
    this.#game = game;
    this.#watchers.tell(game.view, change);
  }
}
