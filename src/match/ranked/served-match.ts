import type { GameView } from "../../engine/game.ts";
import { checkReplay, type Options, type Replay } from "../../engine/replay.ts";
import { modeOf } from "../../games/catalogue.ts";
import type { Entry, Mode } from "../../games/entry.ts";
import { type Match, type Watcher, Watchers } from "../match.ts";
import { Refusal, type ServedGame } from "./answers.ts";
import type { Client } from "./client.ts";

/** A match whose state and seed are on the server. To a screen it is like any other, only later. */
export class ServedMatch implements Match {
  readonly entry: Entry;
  readonly mode: Mode;
  readonly options: Options;
  readonly isWatched = false;
  /** Why a move has to wait, while it does. */
  trouble: string | null = null;
  readonly #server: Client;
  readonly #onTrouble: () => void;
  readonly #watchers = new Watchers<GameView>();
  #game: ServedGame;
  #lastMove: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(entry: Entry, server: Client, game: ServedGame, onTrouble: () => void) {
    this.#server = server;
    this.#game = game;
    this.#onTrouble = onTrouble;
    this.entry = entry;
    this.mode = modeOf(entry, game.mode);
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
    if (this.trouble) return Promise.resolve(this.trouble);
    const answer = this.#lastMove.then(() => this.#play(move));
    this.#lastMove = answer.catch(() => undefined);
    return answer;
  }

  watch(watcher: Watcher<GameView>): () => void {
    return this.#watchers.add(watcher);
  }

  /** Stops waiting for the server, because the player has left. */
  close(): void {
    this.#isClosed = true;
    this.#setTrouble(null);
  }

  async #play(move: string): Promise<string | null> {
    const { id, turn } = this.#game;
    try {
      this.#show(await this.#retrying(() => this.#server.move(id, turn, move)), turn + 1);
      return null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Another tab has played on, so this one catches up.
      const current = error.status === 409 ? await this.#server.game(id).catch(() => null) : null;
      if (current && "view" in current && current.turn !== turn) this.#show(current);
      return error.message;
    }
  }

  async #retrying(ask: () => Promise<ServedGame>): Promise<ServedGame> {
    try {
      for (let failures = 1; ; failures++) {
        try {
          return await ask();
        } catch (error) {
          if (!(error instanceof Refusal && error.isTransient) || this.#isClosed) throw error;
          this.#setTrouble("The server does not answer. Your move will be played when it does.");
          await this.#server.backOff(failures);
        }
      }
    } finally {
      this.#setTrouble(null);
    }
  }

  #setTrouble(trouble: string | null): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.#onTrouble();
  }

  #show(game: ServedGame, expectedTurn?: number): void {
    this.#game = game;
    this.#watchers.tell(game.view, game.turn === expectedTurn ? "move" : "jump");
  }
}
