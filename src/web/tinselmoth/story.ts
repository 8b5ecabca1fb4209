import { revealOf } from "../../games/tinselmoth/street.ts";
import type { Clue, RevealEvent, TinselmothView } from "../../games/tinselmoth/types.ts";

/**
 * How far the telling has got. One move both ends a round and begins the next, so the screen lags
 * behind the match: through his `flight`, and at the `outcome` until the player goes on.
 */
export type Beat = "choice" | "flight" | "outcome" | "reward" | "result";

export interface Story {
  readonly beat: Beat;
  /** The view to draw. During his flight it is still the one before the move. */
  readonly view: TinselmothView;
  /** The round that is being told, if one is. */
  readonly reveal?: RevealEvent;
}

const SWOOP_MS = 400;

/** In milliseconds: one swoop to each house that he visits, and one for the player to take post. */
export function flightTime({ aimed, target }: RevealEvent): number {
  return SWOOP_MS * (aimed === target ? 2 : 3);
}

/** A Clue stays on the street until he has landed. */
export function shownClue({ beat, view }: Story): Clue | null {
  return beat === "choice" || beat === "flight" ? view.clue : null;
}

/** Whether the game has ended with Christmas saved. */
export function isCelebrating({ beat, view }: Story): boolean {
  return beat === "result" && view.saved;
}

/** A view with nothing left to tell. */
export function settled(view: TinselmothView): Story {
  if (view.over) return { beat: "result", view };
  return view.phase === "reward"
    ? { beat: "reward", view, reveal: revealOf(view) }
    : { beat: "choice", view };
}
