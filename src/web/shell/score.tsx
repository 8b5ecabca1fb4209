import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { nextStar } from "../../games/stars.ts";
import { hasStars } from "../../match/stars.ts";
import { markText, numeral, rankedFigure } from "../../narration/figures.ts";
import { arcade } from "./arcade.ts";
import { prefersStillness } from "./motion.ts";
import { useFlow, usePlay } from "./play.ts";
import { useSelector } from "./use-view.ts";

const COUNT_UP_TIME = 360;

/** Each new figure lays out the page, and figures that change faster than this are only a blur. */
const COUNT_UP_STEP = 60;

/** A number that climbs to `target`, at first from `from`. It never counts down. */
export function useCountUp(target: number, from = target): number {
  const [shown, setShown] = useState(from);
  const reached = useRef(shown);
  reached.current = shown;
  useLayoutEffect(() => {
    const start = reached.current;
    if (target <= start || prefersStillness()) return setShown(target);
    const began = performance.now();
    const timer = setInterval(() => {
      const progress = Math.min(1, (performance.now() - began) / COUNT_UP_TIME);
      setShown(Math.ceil(start + (target - start) * progress));
      if (progress === 1) clearInterval(timer);
    }, COUNT_UP_STEP);
    return () => clearInterval(timer);
  }, [target]);
  return shown;
}

/** The running score. It is not announced as it climbs, since each move is told in a sentence. */
export function Score({ value }: { value: number }): JSX.Element {
  const shown = useCountUp(value);
  return (
    <p class="score">
      <span aria-hidden="true">Score</span>
      <output aria-label="Score" aria-live="off" translate={false}>
        {numeral(shown)}
      </output>
    </p>
  );
}

/** What there is to aim for: the high score of the mode in play, and the mark of the next star. */
export function Best(): JSX.Element {
  const { entry, match } = usePlay();
  const flow = useFlow();
  const { mode } = match;
  const best = arcade.records.highScore(entry.id, mode.id);
  const stars = useSelector(match, (view) => nextStar(mode, view));
  const mark = flow && hasStars(flow.header, flow.practice) && mode.starMarks?.[stars - 1];
  return (
    <div class="aims">
      {best && <p class="best">Best {rankedFigure(mode, best.figure)}</p>}
      {mark ? (
        <p class="next-star">
          <b role="img" aria-label={`Star ${stars} at`}>
            {"★".repeat(stars)}
          </b>{" "}
          <span aria-hidden="true">at </span>
          {markText(mode, mark)}
          {mode.starsBy && <span class="unseen"> {mode.starsBy}</span>}
        </p>
      ) : null}
    </div>
  );
}
