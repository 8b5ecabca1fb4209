import { useCallback, useRef, useState } from "preact/hooks";
import type { DrystoneView } from "../../games/drystone/types.ts";
import type { Match } from "../../match/match.ts";
import { useWatcher } from "../shell/use-view.ts";
import { later } from "./chores.ts";

/**
 * One figure or text from the match's view. Views come sixty times a second; the component is drawn
 * again only when this part of them changes, and during play in a frame of its own.
 */
export function useGlance<Part extends string | number | boolean>(
  match: Match<DrystoneView>,
  pick: (view: DrystoneView) => Part,
): Part {
  const [, setDrawings] = useState(0);
  const redraw = useCallback(() => setDrawings((count) => count + 1), []);
  const part = pick(match.view);
  const drawn = useRef(part);
  drawn.current = part;
  useWatcher(match, (view, change) => {
    if (pick(view) === drawn.current) return;
    if (change === "jump" || view.over) redraw();
    else later(redraw);
  });
  return part;
}
