// A bot is given a view, and `play` takes a state, so the two are easily mixed up.
import * as v from "valibot";
import { ValueError } from "./errors.ts";

/** Only a view names its rules. One look at that is cheap enough for every move. */
export function checkState<State extends object>(state: State): State {
  if (typeof state === "object" && state !== null && !("rules" in state)) return state;
  throw new ValueError(
    "That is not a state. Get one from start or play, or from suppose(view, seed).",
  );
}

/** `mode` is the schema of the game's own modes, which tells its views from another game's. */
export function checkView(view: unknown, mode: v.GenericSchema): void {
  if (
    typeof view === "object" &&
    view !== null &&
    "rules" in view &&
    "mode" in view &&
    v.is(mode, view.mode)
  )
    return;
  throw new ValueError("That is not a view of this game. Get one from view(state).");
}
