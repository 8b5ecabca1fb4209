import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Options } from "../../engine/replay.ts";
import type { Entry } from "../../games/entry.ts";
import type { GameFlow } from "../../match/flow.ts";
import type { Match } from "../../match/match.ts";
import { refreshes } from "./arcade.ts";
import type { GameUi } from "./game-ui.ts";

/** The game on the page. */
export interface Play {
  readonly entry: Entry;
  readonly ui: GameUi;
  /** Null while the game asks for its mode. */
  readonly match: Match | null;
  /** Missing in a replay or a lesson, of which nothing is kept. */
  readonly flow?: GameFlow;
  /** For a match without a flow: what stands under the title. */
  readonly occasion?: string;
  /** Stands in place of the usual tools, as in a replay. Null leaves none. */
  readonly tools?: ComponentChildren;
  /** Stands in place of the result card's usual buttons. Null leaves none. */
  readonly actions?: ComponentChildren;
  /** Starts a new game at once, by default with the options of this one, and ranked if it is. */
  restart(options?: Options, isRanked?: boolean): void;
}

export const PlayContext = createContext<Play | null>(null);

/** For what stands inside a game's screen, where there always is a match. */
export function usePlay(): Play & { readonly match: Match } {
  const play = useContext(PlayContext);
  if (!play?.match) throw new Error("This belongs inside a game's screen.");
  return { ...play, match: play.match };
}

/** The page's flow, if it has one. The component is drawn again when that changes. */
export function useFlow(): GameFlow | undefined {
  const flow = useContext(PlayContext)?.flow;
  const [, setChanges] = useState(0);
  // Another tab may use up the try of a daily challenge.
  void refreshes.value;
  useLayoutEffect(() => flow?.watch(() => setChanges((count) => count + 1)), [flow]);
  return flow;
}
