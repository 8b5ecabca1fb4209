// What is said before and beside a replay or a review. A game starts without it.
import type { Replay } from "../engine/replay.ts";
import type { Mode } from "../games/entry.ts";
import { dateOfSeed } from "../match/daily.ts";
import { type Practice, practiceOfSetup } from "../match/practice.ts";
import { dayName } from "./figures.ts";
import { DRAWN_SEED, occasionLabels } from "./standing.ts";

/** A replay does not say whether its game counted. A chosen seed or option shows that it did not. */
export function replayLabels(mode: Mode, replay: Replay, practice?: Practice | null): string[] {
  const isChosen = !dateOfSeed(replay.seed) && !DRAWN_SEED.test(replay.seed);
  const known = practice ?? practiceOfSetup(replay, isChosen);
  return occasionLabels(mode, { ...replay, practice: known });
}

/** Asked before a replay or a review that shows the deal of a challenge still to be played. */
export function dailySightWarning(date: string): string {
  return `This shows the daily challenge of ${dayName(date)}, which will then have no score for you.`;
}
