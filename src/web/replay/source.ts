// Where a replay comes from, and the ways on from it.
import type { Replay } from "../../engine/replay.ts";
import { loadEntry } from "../../games/catalogue.ts";
import { Refusal } from "../../match/ranked/answers.ts";
import { unpackReplay } from "../../match/replay-code.ts";
import { headerFor } from "../../match/request.ts";
import type { Seating } from "../../match/result.ts";
import { ask } from "../coach/ask.ts";
import { address, hrefOf } from "../shell/address.ts";
import { arcade, client, notice } from "../shell/arcade.ts";
import { hrefToPlay, requestIn } from "../shell/game-address.ts";
import { fitsInLink, hrefHolding } from "../shell/share-dialog.tsx";

export type Reader = (signal: AbortSignal) => Promise<Replay>;

const TRIES_TO_FETCH = 8;

/** A replay on its way to its review, which was too long for an address. */
let handedOver: Replay | undefined;

function botGame(game: string, query: URLSearchParams): Reader {
  return async (signal) => {
    const rest = new URLSearchParams([...query].filter(([name]) => name !== "bot"));
    const entry = await loadEntry(game);
    const setup = headerFor(entry, requestIn(rest, entry), arcade.environment);
    return ask("expertGame", [setup], { signal });
  };
}

/** A server that is busy with other replays is asked again. */
function boardReplay(id: string): Reader {
  return async (signal) => {
    for (let failures = 1; ; failures++) {
      try {
        return await client.replay(id);
      } catch (error) {
        const isBusy = error instanceof Refusal && error.status === 503;
        if (!isBusy || failures === TRIES_TO_FETCH || signal.aborted) throw error;
        await client.backOff(failures);
      }
    }
  };
}

/** The way to the replay that an address names: a stored game, a link's own, a leaderboard's or a bot's. */
export function readerIn(query: URLSearchParams): Reader | null {
  const [id, code, bot] = [query.get("id"), query.get("code"), query.get("bot")];
  if (id !== null) return () => arcade.records.replay(id);
  if (code !== null) return async () => unpackReplay(code);
  const entry = query.get("entry");
  if (entry !== null) return boardReplay(entry);
  return bot === null ? null : botGame(bot, query);
}

/** Goes from the replay that is being watched to its review. */
export function openReview(replay: Replay): void {
  const id = address.peek().query.get("id");
  handedOver = id === null && !fitsInLink(replay) ? replay : undefined;
  if (id !== null) location.assign(hrefOf("review", [["id", id]]));
  else location.assign(handedOver ? hrefOf("review") : hrefHolding("review", replay));
}

export function handedOverReader(): Reader | null {
  const replay = handedOver;
  return replay ? async () => replay : null;
}

/** Goes to a practice game that starts where these moves end, or says why there is none. */
export function takeOver(soFar: Replay, seating?: Seating): void {
  arcade.takeOver(soFar, seating).then(
    (request) => location.assign(hrefToPlay(request)),
    (error: Error) => {
      notice.value = error.message;
    },
  );
}
