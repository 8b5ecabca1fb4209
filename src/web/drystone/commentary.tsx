import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { drystoneNarrator } from "../../narration/drystone.ts";
import { told } from "../../narration/narrator.ts";
import type { ScreenProps } from "../shell/game-ui.ts";
import { afterFrame } from "../shell/motion.ts";
import { useWatcher } from "../shell/use-view.ts";

/** A live region for the page, and the function that makes a screen reader say something in it. */
export function useAnnouncer(look = "unseen"): [JSX.Element, (words: string) => void] {
  const [said, setSaid] = useState({ words: "", count: 0 });
  // Each sentence gets a new element, or the same sentence twice running would be read only once.
  const region = (
    <div class={look} aria-live="polite">
      <p key={said.count}>{said.words}</p>
    </div>
  );
  return [region, (words) => setSaid(({ count }) => ({ words, count: count + 1 }))];
}

/** Each move's sentence, for a screen reader. */
export function Commentary({ match }: ScreenProps<DrystoneView>): JSX.Element {
  const [region, say] = useAnnouncer();
  useWatcher(match, (view, change) => {
    if (change !== "jump" && view.events.length > 0)
      afterFrame(() => say(told(drystoneNarrator, view)));
  });
  return region;
}
