import { useLayoutEffect, useState } from "preact/hooks";
import { Playback } from "../../match/playback.ts";
import { arcade } from "../shell/arcade.ts";
import { breather } from "./breathe.ts";
import type { Reader } from "./source.ts";

export type Opening =
  | { readonly stage: "checking"; readonly done?: number }
  | { readonly stage: "refused"; readonly why: string }
  | { readonly stage: "open"; readonly playback: Playback };

/** Reads a replay and plays it through, a little at a time. Null while there is nothing to read. */
export function useOpening(read: Reader | null): Opening | null {
  const [opening, setOpening] = useState<Opening>({ stage: "checking" });
  useLayoutEffect(() => {
    if (!read) return undefined;
    const leaving = new AbortController();
    const show = (next: Opening): void => {
      if (!leaving.signal.aborted) setOpening(next);
    };
    const breathe = breather((done) => {
      leaving.signal.throwIfAborted();
      show({ stage: "checking", done });
    });
    show({ stage: "checking" });
    read(leaving.signal)
      .then(async (replay) => {
        const playback = await Playback.open(replay, breathe);
        await arcade.noteSeen(replay);
        return playback;
      })
      .then(
        (playback) => show({ stage: "open", playback }),
        (error: Error) => show({ stage: "refused", why: error.message }),
      );
    return () => leaving.abort();
  }, [read]);
  return read && opening;
}
