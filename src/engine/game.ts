/** Something that a move caused. Readers ignore the types and fields that they do not know. */
export interface GameEvent {
  readonly type: string;
}

export interface OverEvent<Reason extends string> {
  readonly type: "over";
  readonly reason: Reason;
}

/** What the view of every game has. */
export interface GameView<Mode extends string = string, Event extends GameEvent = GameEvent> {
  readonly mode: Mode;
  readonly rules: number;
  readonly score: number;
  readonly over: boolean;
  /** What the last move caused, in order. */
  readonly events: readonly Event[];
}

/** What every game can be started with. */
export interface GameOptions<Mode extends string = string> {
  readonly mode?: Mode;
  /** The version of the rules. It is 1 unless given, so that a program's results never change. */
  readonly rules?: number;
}

/** A game is a pure function of its seed, its options and its moves. */
export interface Game<State = unknown, View = GameView, Options = GameOptions> {
  readonly id: string;
  /** The newest version of the rules. */
  readonly version: number;
  /** @throws ValueError for a bad seed or option. */
  start(seed: string, options?: Options): State;
  /** The legal moves; none once the game is over. */
  moves(state: State): readonly string[];
  /** The state after a move. The old one is unchanged. @throws IllegalMoveError, saying why. */
  play(state: State, move: string): State;
  /** Plain JSON: all that the player may know, and no more. */
  view(state: State): View;
  /** A state with this view and the rest drawn from `seed`, for looking ahead. */
  suppose(view: View, seed: string): State;
}
