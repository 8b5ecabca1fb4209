import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { parseOptions, writeOptions } from "../../engine/options.ts";
import type { Options } from "../../engine/replay.ts";
import { entryOf } from "../../games/catalogue.ts";
import type { Entry } from "../../games/entry.ts";
import type { Request } from "../../match/request.ts";
import { address, hrefOf, replaceAddress } from "./address.ts";
import { arcade } from "./arcade.ts";
import type { Face } from "./face.ts";
import { PlayContext } from "./play.ts";
import { Trouble } from "./trouble.tsx";
import { useAwaited } from "./use-awaited.ts";

/** The parts of an address that are not options of the game. */
const NOT_OPTIONS = ["seed", "beat"];

function requestIn(query: URLSearchParams, entry: Entry): Request {
  const written = [...query].filter(([name]) => !NOT_OPTIONS.includes(name));
  const options = parseOptions(entry.options, written);
  return { game: entry.game.id, options, seed: query.get("seed") ?? undefined };
}

/** Opens the match that the address asks for, and hands it to the game's screen. */
export function GamePage({ game, face }: { game: string; face: Face }): JSX.Element | null {
  const entry = entryOf(game);
  const { page, query } = address.value;
  const wantsNew = useRef(false);

  const opened = useAwaited(async () => {
    if (page !== game) return undefined;
    const request = { ...requestIn(query, entry), isNew: wantsNew.current };
    wantsNew.current = false;
    const asks = entry.asksForMode && !request.options?.mode && request.seed === undefined;
    return asks ? null : arcade.open(request);
  }, [query]);

  if (opened.error) return <Trouble game={entry}>{opened.error.message}</Trouble>;
  const match = opened.value;
  if (match === undefined) return null;

  function restart(options: Options = match?.options ?? {}): void {
    wantsNew.current = true;
    replaceAddress(hrefOf(game, writeOptions(options)));
  }

  return (
    <PlayContext.Provider value={{ entry, face, match, restart }}>
      <div class={`page ${face.className}`}>
        {match && <face.Screen key={match} match={match} />}
        {!match && face.ModeMenu && <face.ModeMenu onChoose={(mode) => restart({ mode })} />}
      </div>
    </PlayContext.Provider>
  );
}
