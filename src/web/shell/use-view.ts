import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameView } from "../../engine/game.ts";
import type { Match, Watcher } from "../../match/match.ts";
import { afterFrame } from "./motion.ts";

/** Calls `watcher` with every view of the match, in order, without drawing the component again. */
export function useWatcher<View extends GameView>(
  match: Match<View>,
  watcher: Watcher<View>,
): void {
  const latest = useRef(watcher);
  latest.current = watcher;
  useLayoutEffect(() => match.watch((view, change) => latest.current(view, change)), [match]);
}

/** The match's view. The component is drawn again when it changes. */
export function useView<View extends GameView>(match: Match<View>): View {
  const [, setView] = useState(match.view);
  useWatcher(match, (view) => setView(view));
  return match.view;
}

/**
 * One value from the match's view. The component is drawn again only when that value changes, and
 * after a move it waits one frame, so that the board's answer to the move comes first.
 */
export function useSelector<View extends GameView, Value extends string | number | boolean>(
  match: Match<View>,
  select: (view: View) => Value,
): Value {
  const [, setDrawings] = useState(0);
  const drawn = select(match.view);
  const redraw = (): void => setDrawings((count) => count + 1);
  useWatcher(match, (view, change) => {
    if (select(view) === drawn) return;
    if (change === "jump" || view.over) redraw();
    else afterFrame(redraw);
  });
  return drawn;
}
