import { IllegalMoveError } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import { MOST_MOVES, type Options, type Replay } from "../engine/replay.ts";
import { modeOf } from "../games/catalogue.ts";
import type { Entry, Mode } from "../games/entry.ts";
import type { Match, Watcher } from "./match.ts";
import { Watchers } from "./watchers.ts";

/** A match played on this device. It holds the state, and records the moves as a replay. */
export class LocalMatch<View extends GameView = GameView> implements Match<View> {
  readonly entry: Entry<unknown, View>;
  readonly mode: Mode;
  readonly seed: string;
  readonly options: Replay["options"];
  readonly isWatched = false;
  readonly #watchers = new Watchers<View>();
  readonly #recorded: string[] = [];
  #state: unknown;
  #view: View;

  /** @throws ValueError for a bad seed or option. */
  constructor(entry: Entry<unknown, View>, seed: string, options: Options = {}) {
    const { rules = entry.game.version, ...chosen } = options;
    this.#state = entry.game.start(seed, { ...chosen, rules });
    this.#view = entry.game.view(this.#state);
    this.entry = entry;
    this.mode = modeOf(entry, options.mode);
    this.seed = seed;
    this.options = { ...chosen, mode: this.mode.id };
  }

  get view(): View {
    return this.#view;
  }

  get moves(): readonly string[] {
    return this.#view.over ? [] : this.entry.game.moves(this.#state);
  }

  get replay(): Replay {
    return {
      format: "gridcade-replay",
      version: 1,
      game: this.entry.game.id,
      rules: this.#view.rules,
      seed: this.seed,
      options: this.options,
      moves: [...this.#recorded],
      score: this.#view.score,
    };
  }

  /** The move is played, and the watchers are told, before this returns. */
  send(move: string): Promise<string | null> {
    if (this.#view.over) return Promise.resolve("The game is over.");
    const before = this.#state;
    try {
      this.#state = this.entry.game.play(before, move);
    } catch (error) {
      if (error instanceof IllegalMoveError) return Promise.resolve(error.message);
      throw error;
    }
    if (!this.entry.wasBlocked?.(before, this.#state)) this.#record(move);
    const view = this.entry.game.view(this.#state);
    this.#view = this.#recorded.length < MOST_MOVES ? view : { ...view, over: true };
    this.#watchers.tell(this.#view, "move");
    return Promise.resolve(null);
  }

  watch(watcher: Watcher<View>): () => void {
    return this.#watchers.add(watcher);
  }

  #record(move: string): void {
    const merged = this.entry.merged?.(this.#recorded.at(-1) ?? "", move);
    if (merged) this.#recorded.pop();
    this.#recorded.push(merged ?? move);
  }
}
