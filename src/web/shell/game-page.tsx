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
import { figureToBeatIn, hrefToPlay, isRankedIn, requestIn } from "./game-address.ts";
import type { GameUi } from "./game-ui.ts";
import { endingHere, keepEnding } from "./last-ending.ts";
import { type Opened, PlayContext } from "./play.ts";
import { fetchResult } from "./result-card.tsx";
import { prepareSound } from "./sound.ts";
import { Trouble } from "./trouble.tsx";
import { useAwaited } from "./use-awaited.ts";

/** The board is drawn first. */
const SETTLING_TIME = 100;

function occasionOf({ entry, mode, daily }: Match, toBeat: number | undefined): string {
  const wasPlayed = daily && arcade.records.hasTried(entry.id, daily);
  const day = daily && `Daily${wasPlayed ? " practice" : ""}, ${dayName(daily)}`;
  const dare = toBeat !== undefined && `To beat: ${rankedFigure(mode, toBeat)}`;
  return [day, dare].filter(Boolean).join(" · ");
}

async function open(entry: Entry, query: URLSearchParams, isNew: boolean): Promise<Opened> {
  const request = requestIn(query, entry);
  const toBeat = figureToBeatIn(query);
  const isChosen = request.options?.mode ?? request.seed ?? request.daily;
  if (entry.asksForMode && isChosen === undefined) return { match: null };
  if (isRankedIn(query)) {
    const { openRanked } = await import("../ranked/open.ts").catch(() => {
      throw new Error("Ranked play could not be fetched. Check the connection, and reload.");
    });
    return openRanked({ ...request, isNew });
  }
  const match = await arcade.open({ ...request, isNew });
  return { match, toBeat, occasion: occasionOf(match, toBeat) };
}

/** Does, while the player looks at the board, what would stall the first move or the last. */
function prepare(match: Match, opened: Opened): () => void {
  const timer = setTimeout(() => {
    prepareSound();
    // The card reports a failure itself, when it is needed.
    fetchResult().catch(() => undefined);
  }, SETTLING_TIME);
  const unwatch = match.watch(({ over }) => {
    if (over) askToKeepData();
    if (over && !match.isRanked) keepEnding(opened);
  });
  return () => {
    clearTimeout(timer);
    unwatch();
  };
}

/** Opens the match that the address asks for, and hands it to the game's screen. */
export function GamePage({ game, ui }: { game: string; ui: GameUi }): JSX.Element | null {
  const entry = entryOf(game);
  const { page, query } = address.value;
  const restarting = useRef<{ leftUnfinished: boolean } | null>(null);

  const { value: opened, error } = useAwaited(async () => {
    if (page !== game) return undefined;
    const restarted = restarting.current;
    restarting.current = null;
    const found = endingHere() ?? (await open(entry, query, restarted !== null));
    return { ...found, leftUnfinished: restarted?.leftUnfinished };
  }, [query]);
  const match = opened?.match;
  useLayoutEffect(() => (match ? prepare(match, opened) : undefined), [match]);
  useLayoutEffect(() => opened?.leave, [opened?.leave]);

  const asksForRanked = query.has("ranked");
  if (error) {
    const mode = entry.modes.find(({ id }) => id === query.get("mode"))?.id;
    const local = { label: "Play a local game", href: hrefToPlay({ game, options: { mode } }) };
    return (
      <Trouble game={entry} way={asksForRanked ? local : undefined}>
        {error.message}
      </Trouble>
    );
  }
  if (!opened) return null;

  function restart(options: Options = match?.options ?? {}, isRanked = asksForRanked): void {
    restarting.current = { leftUnfinished: match?.view.over === false && !match.isRanked };
    replaceAddress(
      hrefToPlay({ game, options: isRanked ? { mode: options.mode } : options }, { isRanked }),
    );
  }

  return (
    <PlayContext.Provider value={{ ...opened, entry, ui, restart }}>
      <div class={`page ${ui.className}`}>
        {match && <ui.Screen key={match} match={match} />}
        {!match && ui.ModeMenu && <ui.ModeMenu onChoose={(mode) => restart({ mode })} />}
      </div>
    </PlayContext.Provider>
  );
}
