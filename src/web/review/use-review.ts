import { useLayoutEffect, useState } from "preact/hooks";
import type { Review } from "../../bots/review.ts";
import type { Replay } from "../../engine/replay.ts";
import { ask } from "../coach/ask.ts";

interface Reviewing {
  /** The share of the work that is done. */
  readonly done?: number;
  readonly review?: Review;
  readonly fault?: string;
}

/** Has the coach review a verified replay, and calls the work off when the page is left. */
export function useReview(replay: Replay): Reviewing {
  const [reviewing, setReviewing] = useState<Reviewing>({});
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    ask("review", [replay], { signal, onProgress: (done) => setReviewing({ done }) }).then(
      (review) => setReviewing({ review }),
      (error: Error) => signal.aborted || setReviewing({ fault: error.message }),
    );
    return () => leaving.abort();
  }, [replay]);
  return reviewing;
}
