// The verdict on a finished game, for the full screen and for the line dialogue.
import type { Match } from "../../match/match.ts";
import type { Result } from "../../match/result.ts";
import { winnerOfResult } from "../../match/seating.ts";
import { type Feat, featOf, hasStars, puzzleStars } from "../../match/stars.ts";
import { effortPhrase } from "../../narration/puzzles.ts";
import { tallySentence } from "../../narration/rivals.ts";
import {
  expertSentence,
  nextMarkSentence,
  starsPhrase,
  starsSentence,
} from "../../narration/stars.ts";
import { loadCoach } from "./coaching.ts";

/** "[**.]", in characters that every terminal has. */
export const starsPicture = (stars: number): string => `[${"*".repeat(stars).padEnd(3, ".")}]`;

export interface ToldVerdict {
  /** Undefined for a game that cannot have any. */
  readonly stars?: number;
  readonly sentence: string;
  /** The same without the next mark, for a narrow line. */
  readonly brief?: string;
  readonly feat: Feat | null;
}

export async function verdictOn(
  { entry, mode, replay }: Match,
  result: Result,
): Promise<ToldVerdict> {
  if (result.puzzle) {
    const stars = puzzleStars(result.puzzle);
    return {
      stars,
      sentence: `${starsPhrase(stars)}: ${effortPhrase(result.puzzle)}.`,
      feat: null,
    };
  }
  if (result.seating)
    return { sentence: tallySentence(result.seating, winnerOfResult(result)), feat: null };
  if (!replay) return { sentence: "", feat: null };
  const verdict = hasStars(replay, result.practice)
    ? await (await import("../../bots/verdict.ts")).verdictOf(replay)
    : undefined;
  const expert = entry.showsExpertScore ? await (await loadCoach()).expertGame(replay) : undefined;
  const earned = verdict && starsSentence(mode, verdict.stars, verdict.figure);
  const next = verdict && nextMarkSentence(mode, verdict.stars);
  const compared = expert && expertSentence(result.score, expert.score);
  return {
    stars: verdict?.stars,
    sentence: [earned, next, compared].filter(Boolean).join(" "),
    brief: [earned, compared].filter(Boolean).join(" "),
    feat: featOf(result, verdict?.stars, expert?.score),
  };
}
