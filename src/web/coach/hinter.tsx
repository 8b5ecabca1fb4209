import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameView } from "../../engine/game.ts";
import { hintSentence } from "../../narration/review.ts";
import { liveAdvice } from "../shell/advice.ts";
import { notice } from "../shell/arcade.ts";
import { usePlay } from "../shell/play.ts";
import { useWatcher } from "../shell/use-view.ts";
import { ask } from "./ask.ts";

interface HinterProps {
  /** The position when the player last asked. Each new request is answered. */
  readonly request: { readonly view: GameView };
}

/** Gets a hint, hands it to the screen to draw, and takes it away when the position changes. */
export function Hinter({ request }: HinterProps): JSX.Element {
  const { entry, ui, match, flow } = usePlay();
  const [given, setGiven] = useState(0);
  const awaited = useRef<HinterProps["request"] | null>(null);
  const lastView = useRef(match.view);
  const hint = liveAdvice.value?.hint;

  function withdraw(): void {
    awaited.current = null;
    liveAdvice.value = null;
  }

  useWatcher(match, (view, change) => {
    const isOutdated = ui.spoilsHint?.(lastView.current, view, liveAdvice.peek()?.hint);
    lastView.current = view;
    if (change === "jump" || view.events.length > 0 || isOutdated) withdraw();
  });
  useLayoutEffect(() => withdraw, []);

  useLayoutEffect(() => {
    // Drop the request if a move was made since. With a clock, the view changes at every frame.
    if (match.view.over || (match.view !== request.view && !entry.clock)) return;
    awaited.current = request;
    ask("hintFor", [entry.id, match.view]).then(
      (answer) => {
        if (awaited.current !== request) return;
        flow?.noteHint();
        liveAdvice.value = { hint: answer };
        setGiven((count) => count + 1);
      },
      (error: Error) => {
        notice.value = error.message;
      },
    );
  }, [request]);

  // Each hint gets a new element, so that a screen reader also reads out a repeated one.
  return (
    <div class="hinter unseen" aria-live="polite">
      {hint && <p key={given}>Hint: {hintSentence(hint)}</p>}
    </div>
  );
}
