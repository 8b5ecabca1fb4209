import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { drystoneNarrator } from "../../narration/drystone.ts";
import { told } from "../../narration/narrator.ts";
import type { ScreenProps } from "../shell/face.ts";
import { prepareSound } from "../shell/sound.ts";
import { useWatcher } from "../shell/use-view.ts";
import { later } from "./chores.ts";
import { playSounds } from "./sounds.ts";

/** Each move for the ear: its sound, and its sentence for a screen reader. */
export function Commentary({ match }: ScreenProps<DrystoneView>): JSX.Element {
  const [said, setSaid] = useState({ words: "", count: 0 });
  const last = useRef(match.view);
  const eventful = useRef(match.view);
  const tell = useCallback(() => {
    const words = told(drystoneNarrator, eventful.current);
    setSaid(({ count }) => ({ words, count: count + 1 }));
  }, []);
  useEffect(prepareSound, []);
  useWatcher(match, (view, change) => {
    const before = last.current;
    last.current = view;
    if (change === "jump") return;
    playSounds(view, before);
    if (view.events.length === 0) return;
    eventful.current = view;
    later(tell);
  });
  // A new element each time, or the same sentence twice running would be read once.
  return (
    <div class="unseen" aria-live="polite">
      <p key={said.count}>{said.words}</p>
    </div>
  );
}
