import type { GameView } from "../engine/game.ts";
import type { Options, Replay } from "../engine/replay.ts";
import type { Entry, Mode } from "../games/entry.ts";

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
  /** Resolves to null once the move is played, or to the sentence that says why it was refused. */
  send(move: string): Promise<string | null>;
  /** Tells `watcher` every view from now on. Returns the function that stops it. */
  watch(watcher: Watcher<View>): () => void;
  /** Whether it is played for a server's leaderboard, and so without hints. */
  readonly isRanked: boolean;
  /** The date, if this is a daily challenge. */
  readonly daily: string | null;
  /** The game so far; null while its seed is a secret. */
  readonly replay: Replay | null;
  /** `never` where the mode has no undo, and `not-now` with nothing to take back. */
  readonly undoing: "never" | "not-now" | "allowed";
  /** Takes back a turn, which makes the game practice. */
  undo(): void;
  /** Saves the moves of a turn that is still going on. Finished turns are saved unasked. */
  save(): void;
}
