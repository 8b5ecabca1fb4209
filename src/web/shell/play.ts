import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Options } from "../../engine/replay.ts";
import type { Entry } from "../../games/entry.ts";
import type { Match } from "../../match/match.ts";
import type { GameUi } from "./game-ui.ts";

export interface EntryFormProps {
  /** Whether the player's own records want a name too. */
  readonly asksForName: boolean;
}

/** The game on the page. */
export interface Play {
  readonly entry: Entry;
  readonly ui: GameUi;
  /** Null while the game asks for its mode. */
  readonly match: Match | null;
  /** What sets this game apart, such as the daily challenge. It stands under the title. */
  readonly occasion?: string;
  /** A friend's score, or time in frames. */
  readonly toBeat?: number;
  /** Whether the player has just left an unfinished game for this one. */
  readonly leftUnfinished?: boolean;
  /** Stands in place of the usual tools, as in a replay. Null leaves none. */
  readonly tools?: ComponentChildren;
  /** Stands in place of the result card's usual buttons. Null leaves none. */
  readonly actions?: ComponentChildren;
  /** For a ranked game: what the result card shows in place of its own question for a name. */
  readonly EntryForm?: ComponentType<EntryFormProps>;
  /** Starts a new game at once, by default with the options of this one, and ranked if it is. */
  restart(options?: Options, isRanked?: boolean): void;
}

/** What an address opens. `leave` is called when the page has no more use for a server. */
export type Opened = Pick<Play, "match" | "toBeat" | "occasion" | "EntryForm"> & {
  readonly leave?: () => void;
};

export const PlayContext = createContext<Play | null>(null);

/** For what stands inside a game's screen, where there always is a match. */
export function usePlay(): Play & { readonly match: Match } {
  const play = useContext(PlayContext);
  if (!play?.match) throw new Error("This belongs inside a game's screen.");
  return { ...play, match: play.match };
}
