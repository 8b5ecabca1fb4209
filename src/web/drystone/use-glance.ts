import { useState } from "preact/hooks";
import type { DrystoneView } from "../../games/drystone/types.ts";
import type { Match } from "../../match/match.ts";
import { useWatcher } from "../shell/use-view.ts";

/**
 * One figure or text from the match's view. Views come sixty times a second; the component is drawn
 * again only when this part of them changes.
 */
export function useGlance<Part extends string | number | boolean>(
  match: Match<DrystoneView>,
  pick: (view: DrystoneView) => Part,
): Part {
  const [, setPart] = useState(pick(match.view));
  useWatcher(match, (view) => setPart(pick(view)));
  return pick(match.view);
}
