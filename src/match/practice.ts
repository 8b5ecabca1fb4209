import * as v from "valibot";
import type { Setup } from "../engine/replay.ts";
import { entryOf } from "../games/catalogue.ts";

const REASONS = {
  seed: "its seed was chosen",
  option: "it had options of your own",
  undo: "a move was taken back",
  hint: "it had a hint",
  takeover: "it was taken over from a replay",
  "past-day": "it was the challenge of another day",
  "second-try": "a daily challenge has one try",
} as const;

/** Why a game does not count for the records. */
export type Practice = keyof typeof REASONS;

export const PRACTICE = v.nullable(v.picklist(Object.keys(REASONS) as Practice[]));

export function practiceSentence(practice: Practice): string {
  return `This game was practice: ${REASONS[practice]}.`;
}

export function hasOwnOptions({ game, options }: Setup): boolean {
  const entry = entryOf(game);
  return Object.keys(options).some(
    (name) => name !== "mode" && !entry.allowsInRecords?.(name, options.mode ?? ""),
  );
}
