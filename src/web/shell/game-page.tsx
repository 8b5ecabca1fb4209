import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Options } from "../../engine/replay.ts";
import { entryOf } from "../../games/catalogue.ts";
import type { Entry } from "../../games/entry.ts";
import type { Match } from "../../match/match.ts";
import { dayName } from "../../narration/dates.ts";
import { rankedFigure } from "../../narration/figures.ts";
import { address, replaceAddress } from "./address.ts";
import { arcade, askToKeepData } from "./arcade.ts";
import type { Face } from "./face.ts";
import { figureToBeatIn, hrefToPlay, requestIn } from "./game-address.ts";
import { type Play, PlayContext } from "./play.ts";
import { fetchResult } from "./result-card.tsx";
import { Trouble } from "./trouble.tsx";
import { useAwaited } from "./use-awaited.ts";

type Opened = Pick<Play, "match" | "toBeat" | "occasion">;

function occasionOf({ entry, mode, daily }: Match, toBeat: number | undefined): string {
  const wasPlayed = daily && daily in arcade.records.dailies(entry.game.id);
  const day = daily && `Daily${wasPlayed ? " practice" : ""}, ${dayName(daily)}`;
  const dare = toBeat !== undefined && `To beat: ${rankedFigure(mode, toBeat)}`;
  return [day, dare].filter(Boolean).join(" · ");
}

async function open(entry: Entry, query: URLSearchParams, isNew: boolean): Promise<Opened> {
  const request = requestIn(query, entry);
  const toBeat = figureToBeatIn(query);
  const isChosen = request.options?.mode ?? request.seed ?? request.daily;
  if (entry.asksForMode && isChosen === undefined) return { match: null };
  const match = await arcade.open({ ...request, isNew });
  return { match, toBeat, occasion: occasionOf(match, toBeat) };
}

/** Fetches the result card once the game is under way, so that it is there without a wait. */
function prepareEnding(match: Match): () => void {
  let isFetched = false;
  return match.watch(({ over }) => {
    // The card reports a failure itself, when it is needed.
    if (!isFetched) fetchResult().catch(() => undefined);
    isFetched = true;
    if (over) askToKeepData();
  });
}

/** Opens the match that the address asks for, and hands it to the game's screen. */
export function GamePage({ game, face }: { game: string; face: Face }): JSX.Element | null {
  const entry = entryOf(game);
  const { page, query } = address.value;
  const restarting = useRef<{ leftUnfinished: boolean } | null>(null);

  const { value: opened, error } = useAwaited(async () => {
    if (page !== game) return undefined;
    const restarted = restarting.current;
    restarting.current = null;
    return { ...(await open(entry, query, restarted !== null)), ...restarted };
  }, [query]);
  const match = opened?.match;
  useLayoutEffect(() => (match ? prepareEnding(match) : undefined), [match]);

  if (error) return <Trouble game={entry}>{error.message}</Trouble>;
  if (!opened) return null;

  function restart(options: Options = match?.options ?? {}): void {
    restarting.current = { leftUnfinished: match?.view.over === false };
    replaceAddress(hrefToPlay({ game, options }));
  }

  return (
    <PlayContext.Provider value={{ ...opened, entry, face, restart }}>
      <div class={`page ${face.className}`}>
        {match && <face.Screen key={match} match={match} />}
        {!match && face.ModeMenu && <face.ModeMenu onChoose={(mode) => restart({ mode })} />}
      </div>
    </PlayContext.Provider>
  );
}
