import type { GameView } from "../engine/game.ts";
import type { Options, Replay } from "../engine/replay.ts";
import type { Entry, Mode } from "../games/entry.ts";
import type { Seating } from "./result.ts";

/** `move`: the view follows from the last one by its events. `jump`: it does not, so just show it. */
export type Change = "move" | "jump";

export type Watcher<View> = (view: View, change: Change) => void;

/**
 * A game in progress, as a screen meets it. A screen never holds a state: it sends moves, which may
 * be answered late or refused, and is told every view in order.
 */
export interface Match<View extends GameView = GameView> {
  readonly entry: Entry;
  readonly mode: Mode;
  /** The options that it was started with, `mode` among them. */
  readonly options: Options;
  readonly view: View;
  /** The legal moves. */
  readonly moves: readonly string[];
  /** Whether someone else makes the moves. A screen then takes no input and runs no clock. */
  readonly isWatched: boolean;
  /** Who plays a game for two, if that is known. */
  readonly seating?: Seating;
  readonly isRivalsTurn?: boolean;
  /** The options of the game that follows this one, where they differ: in a rematch. */
  readonly nextOptions?: Options;
  /** Resolves to null once the move is played, or to the sentence that says why it was refused. */
  send(move: string): Promise<string | null>;
  /** Tells `watcher` every view from now on. Returns the function that stops it. */
  watch(watcher: Watcher<View>): () => void;
  /** The game so far; null while its seed is a secret. */
  readonly replay: Replay | null;
}

/**
 * Those who watch a match. Each is told every view in order, even if one answers with a move.
 * Without a `View`, they are told only that something has changed.
 */
export class Watchers<View = void> {
  readonly #watchers = new Set<Watcher<View>>();
  readonly #untold: [View, Change][] = [];
  #isTelling = false;

  add(watcher: Watcher<View>): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  tell(view: View, change: Change = "jump"): void {
    this.#untold.push([view, change]);
    if (this.#isTelling) return;
    this.#isTelling = true;
    try {
      for (const news of this.#untold) for (const watcher of [...this.#watchers]) watcher(...news);
    } finally {
      this.#untold.length = 0;
      this.#isTelling = false;
    }
  }
}
