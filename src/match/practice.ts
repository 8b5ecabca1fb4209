import * as v from "valibot";
import type { Setup } from "../engine/replay.ts";
import { infoOf } from "../games/catalogue.ts";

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

export function whyPractice(practice: Practice): string {
  return REASONS[practice];
}

/** A step or a drawn puzzle is the same whatever the seed, and is no lesser game for its options. */
export function practiceOfSetup(
  { game, options }: Pick<Setup, "game" | "options">,
  isSeedChosen: boolean,
): Practice | null {
  const info = infoOf(game);
  const hasOwnOptions = Object.keys(options).some(
    (name) => name !== "mode" && !info.allowsInRecords?.(name, options.mode ?? ""),
  );
  if (hasOwnOptions && info.isPuzzle) return null;
  return isSeedChosen ? "seed" : hasOwnOptions ? "option" : null;
}
