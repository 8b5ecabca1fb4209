import type { JSX } from "preact";
import type { Match } from "../../match/match.ts";
import { replaceAddress } from "./address.ts";
import { arcade } from "./arcade.ts";
import { hrefToPlay } from "./game-address.ts";
import { useAwaited } from "./use-awaited.ts";

/** The way back to the game that was left for this one, if there is such a game. */
export function LastGameButton({ match }: { match: Match }): JSX.Element | null {
  const request = useAwaited(() => arcade.lastGame(match), [match]).value;
  if (!request) return null;
  return (
    <button type="button" class="btn last-game" onClick={() => replaceAddress(hrefToPlay(request))}>
      Back to my last game
    </button>
  );
}
