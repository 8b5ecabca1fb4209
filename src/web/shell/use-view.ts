import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameView } from "../../engine/game.ts";
import type { Match, Watcher } from "../../match/match.ts";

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
