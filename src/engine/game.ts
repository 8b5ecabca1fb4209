// The interface of a game, and the checks and the copy with which every game keeps its promises.
import * as v from "valibot";
import { ValueError } from "./errors.ts";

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

/**
 * Refuses a view in place of a state: a bot is given a view, so the two are easily mixed up.
 * Only a view has `rules`, and one look at that is cheap enough for every move.
 */
export function checkState<State extends object>(state: State): State {
  if (typeof state === "object" && state !== null && !("rules" in state)) return state;
  throw new ValueError(
    "That is not a state. Get one from start or play, or from suppose(view, seed).",
  );
}

/** `mode` is the schema of the game's own modes, which tells its views from another game's. */
export function checkView(view: unknown, mode: v.GenericSchema): void {
  if (v.is(v.object({ rules: v.unknown(), mode }), view)) return;
  throw new ValueError("That is not a view of this game. Get one from view(state).");
}

/** A deep copy of plain data, so that whoever changes a view cannot change the state behind it. */
export function copy<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(copy) as Data;
  const fields = { ...data };
  for (const name in fields) fields[name] = copy(fields[name]);
  return fields;
}
