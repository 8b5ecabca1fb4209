// The verdict on a result card. Parts of it come late, from the coach, into room that is kept for them.
import type { JSX } from "preact";
import type { Mode } from "../../games/entry.ts";
import { measureOf, type Stars, starsFor } from "../../games/stars.ts";
import type { Match } from "../../match/match.ts";
import type { Result } from "../../match/result.ts";
import { hasStars } from "../../match/stars.ts";
import { markText } from "../../narration/figures.ts";
import { expertSentence, marksSentence } from "../../narration/stars.ts";
import { ask } from "../coach/ask.ts";
import { StarRow } from "./star-row.tsx";
import { useAwaited } from "./use-awaited.ts";

interface ShownVerdict {
  readonly isRated: boolean;
  /** Each of these is undefined until it is known, and where it does not apply. */
  readonly stars?: Stars;
  readonly accuracy?: number | null;
  readonly expert?: number;
  readonly hasFailed: boolean;
}

export function useVerdict({ entry, mode, replay, options }: Match, result?: Result): ShownVerdict {
  const isRated = result !== undefined && hasStars({ game: entry.id, options }, result.practice);
  const needsReview = measureOf(mode) === "accuracy";
  const game = result && replay;
  const reviewed = useAwaited(
    async () => (game && isRated && needsReview ? ask("verdictOf", [game]) : undefined),
    [Boolean(game)],
  );
  const expert = useAwaited(
    async () => (game && entry.showsExpertScore ? ask("expertGame", [game]) : undefined),
    [Boolean(game)],
  );
  return {
    isRated,
    stars: isRated && !needsReview ? starsFor(mode, result.figure) : reviewed.value?.stars,
    accuracy: reviewed.value?.figure,
    expert: expert.value?.score,
    hasFailed: Boolean(reviewed.error ?? expert.error),
  };
}

/** The stars, each over its mark, and under them the accuracy if that is what they go by. */
export function Rating({ mode, verdict }: { mode: Mode; verdict: ShownVerdict }): JSX.Element {
  const { stars, accuracy } = verdict;
  return (
    <div class="rating">
      {/* Stars that are not known yet must not be read out as none. */}
      <div aria-hidden={stars === undefined}>
        <StarRow stars={stars ?? 0} />
      </div>
      <div class="rating-marks" role="img" aria-label={marksSentence(mode)}>
        {mode.starMarks?.map((mark) => (
          <span key={mark}>{markText(mode, mark)}</span>
        ))}
      </div>
      {measureOf(mode) === "accuracy" && (
        <p>
          Accuracy{" "}
          {accuracy === undefined ? verdict.hasFailed ? "?" : "…" : <b>{`${accuracy}%`}</b>}
        </p>
      )}
    </div>
  );
}

export function ExpertLine(props: { score: number; verdict: ShownVerdict }): JSX.Element {
  const { expert, hasFailed } = props.verdict;
  const lack = hasFailed ? "The coach could not be fetched." : "The expert is playing this deal…";
  return (
    <p class="why expert" aria-live="polite">
      <span>{expert === undefined ? lack : expertSentence(props.score, expert)}</span>
      <span aria-hidden="true" data-room={expertSentence(1000, 888)} />
    </p>
  );
}
