// A finished game has no save to go on from, so it is held here for the way back to its result.
import type { Opened } from "./play.ts";

let last: { readonly opened: Opened; readonly mark: number; readonly url: string } | undefined;
let previousUrl = "";

addEventListener("hashchange", ({ oldURL }) => {
  previousUrl = oldURL;
});

/** Marks this entry in the history, since a later visit to the same address means a new game. */
export function keepEnding(opened: Opened): void {
  last = { opened, mark: Date.now(), url: location.href };
  history.replaceState(last.mark, "");
}

/** The finished game, if the player has come back to it. */
export function endingHere(): Opened | undefined {
  return history.state === last?.mark ? last?.opened : undefined;
}

/** Whether this page is a review or replay that the result card led to. */
export function followsEnding(): boolean {
  return previousUrl === last?.url && /^#\/re(view|play)/.test(location.hash);
}
