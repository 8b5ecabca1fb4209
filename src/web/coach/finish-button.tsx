import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Match } from "../../match/match.ts";
import { notice } from "../shell/arcade.ts";
import { useWatcher } from "../shell/use-view.ts";
import { ask } from "./ask.ts";

/** The milliseconds between moves: quick, but still to be followed. */
const PACE = 90;

async function playToTheEnd(match: Match, signal: AbortSignal): Promise<void> {
  while (!match.view.over && !signal.aborted) {
    const { view } = match;
    const move = await ask("greedyMove", [match.entry.id, view]);
    // The player may have moved meanwhile.
    const refusal = match.view === view && !signal.aborted && (await match.send(move));
    if (refusal) throw new Error(refusal);
    await new Promise((resolve) => setTimeout(resolve, PACE));
  }
}

/** Lets the greedy bot play the dull rest of a game, which still counts. */
export function FinishButton({ match }: { match: Match }): JSX.Element {
  const [isFinishing, setFinishing] = useState(false);
  useWatcher(match, (_, change) => change === "jump" && setFinishing(false));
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
      class="btn quiet"
      title="No big scores are left. The game still counts."
      onClick={() => setFinishing(!isFinishing)}
    >
      {isFinishing ? "Stop" : "Finish for me"}
    </button>
  );
}
