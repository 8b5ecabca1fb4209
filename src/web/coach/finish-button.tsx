import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Match } from "../../match/match.ts";
import { notice } from "../shell/arcade.ts";
import { useShortcut } from "../shell/use-shortcut.ts";
import { useWatcher } from "../shell/use-view.ts";
import { ask } from "./ask.ts";

/** The board is drawn only this often on the way, so that a slow device is soon done too. */
const STAGES = 8;
/** In milliseconds. */
const STAGE_TIME = 90;

async function playToTheEnd(match: Match, signal: AbortSignal): Promise<void> {
  while (match.replay && !match.view.over && !signal.aborted) {
    let { view } = match;
    const moves = await ask("greedyFinish", [match.replay]);
    const stage = Math.ceil(moves.length / STAGES);
    for (const [index, move] of moves.entries()) {
      // If the player has moved meanwhile, the rest is asked for again.
      if (match.view !== view || signal.aborted) break;
      const refusal = await match.send(move);
      if (refusal) throw new Error(refusal);
      view = match.view;
      if ((index + 1) % stage === 0)
        await new Promise((resolve) => setTimeout(resolve, STAGE_TIME));
    }
  }
}

/** Lets the greedy bot play the dull rest of a game, which still counts. */
export function FinishButton({ match }: { match: Match }): JSX.Element {
  const [isFinishing, setFinishing] = useState(false);
  useWatcher(match, (_, change) => change === "jump" && setFinishing(false));
  useShortcut(["F"], () => setFinishing(!isFinishing));
  useLayoutEffect(() => {
    if (!isFinishing) return undefined;
    const stopping = new AbortController();
    playToTheEnd(match, stopping.signal).catch((error: Error) => {
      notice.value = error.message;
      setFinishing(false);
    });
    return () => stopping.abort();
  }, [isFinishing]);
  return (
    <button
      type="button"
      class={isFinishing ? "btn quiet" : "btn quiet invitation"}
      aria-keyshortcuts="F"
      title="No big scores are left. The game still counts."
      // The second tap of a double tap must not stop it again.
      onClick={({ detail }) => detail < 2 && setFinishing(!isFinishing)}
    >
      {isFinishing ? "Stop" : "Finish for me"}
    </button>
  );
}
