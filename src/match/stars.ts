// Which results have stars, and which have earned a cheer. The marks are in each game's modes.
import type { Setup } from "../engine/replay.ts";
import { infoOf, modeOf } from "../games/catalogue.ts";
import type { Stars } from "../games/stars.ts";
import { type Practice, practiceOfSetup } from "./practice.ts";
import { isRecord, type Result } from "./result.ts";

/** Three for the first try without a hint, and two for up to three tries and one hint. */
export function puzzleStars({ tries, hints }: { tries: number; hints: number }): Exclude<Stars, 0> {
  if (tries <= 1 && hints === 0) return 3;
  return tries <= 3 && hints <= 1 ? 2 : 1;
}

const HELPED: readonly (Practice | null)[] = ["undo", "hint", "takeover"];

/** The marks were set for a mode as it comes, played by the player alone. */
export function hasStars(
  setup: Pick<Setup, "game" | "options">,
  practice: Practice | null,
): boolean {
  const { starMarks } = modeOf(infoOf(setup.game), setup.options.mode);
  return starMarks !== undefined && !HELPED.includes(practice) && !practiceOfSetup(setup, false);
}

export type Feat = "expert" | "record" | "stars";

/**
 * The best thing that a game did, if it is worth a cheer. That takes a star, so that neither a poor
 * score nor mere luck gets one. A first result beats no record, and a practice deal may have been known.
 */
export function featOf(result: Result, stars: Stars | undefined, expert?: number): Feat | null {
  if (!stars || result.practice) return null;
  if (expert !== undefined && result.score > expert) return "expert";
  if (result.best && isRecord(result)) return "record";
  return stars === 3 ? "stars" : null;
}
