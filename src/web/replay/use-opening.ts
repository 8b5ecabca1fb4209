import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { loadEntry } from "../../games/catalogue.ts";
import { Playback } from "../../match/playback.ts";
import type { Result } from "../../match/result.ts";
import { dealAhead } from "../../match/setup.ts";
import { playerIn } from "../../narration/players.ts";
import { replayLabels } from "../../narration/replay.ts";
import { address } from "../shell/address.ts";
import { arcade, refreshes } from "../shell/arcade.ts";
import type { Spoiler } from "../shell/spoiler-question.tsx";
import { breather } from "./breathe.ts";
import type { Reader } from "./source.ts";

export interface OpenReplay {
  readonly playback: Playback;
  /** For a game in the player's own records. */
  readonly result?: Result;
  /** What stands under the title. */
  readonly occasion: string;
}

export type Opening =
  | { readonly stage: "checking"; readonly done?: number }
  | { readonly stage: "refused"; readonly why: string }
  | ({ readonly stage: "asking" } & Spoiler)
  | ({ readonly stage: "open" } & OpenReplay);

async function open(
  read: Reader,
  show: (next: Opening) => void,
  signal: AbortSignal,
): Promise<void> {
  const { query } = address.peek();
  const breathe = breather((done) => {
    signal.throwIfAborted();
    show({ stage: "checking", done });
  });
  const replay = await read(signal);
  await dealAhead(arcade.environment, await loadEntry(replay.game), replay);
  const playback = await Playback.open(replay, breathe);
  const { game } = replay;
  const date = arcade.dailySpoiledBy(replay);
  if (date) await new Promise<void>((goOn) => show({ stage: "asking", game, date, goOn }));
  await arcade.noteSeen(replay);
  const result = await arcade.records.result(query.get("id") ?? "");
  playback.seating = result?.seating;
  const labels = replayLabels(playback.mode, replay, result?.practice);
  if (result?.seating) labels.unshift(`${playerIn(0, result.seating).name} started`);
  if (query.has("bot")) labels.unshift("The expert bot");
  show({ stage: "open", playback, result, occasion: labels.join(" · ") });
}

/** Reads a replay and plays it through, a little at a time. Null while there is nothing to read. */
export function useOpening(read: Reader | null): Opening | null {
  const [opening, setOpening] = useState<Opening>({ stage: "checking" });
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    if (!read) return undefined;
    const leaving = new AbortController();
    const show = (next: Opening): void => {
      if (!leaving.signal.aborted) setOpening(next);
    };
    show({ stage: "checking" });
    open(read, show, leaving.signal).catch((error: Error) =>
      show({ stage: "refused", why: error.message }),
    );
    return () => leaving.abort();
  }, [read, tries]);
  // A leaderboard's replay opens once the network is back.
  useEffect(() => {
    if (opening.stage === "refused" && address.peek().query.has("entry")) setTries(tries + 1);
  }, [refreshes.value]);
  return read && opening;
}
