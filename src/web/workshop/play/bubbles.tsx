import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BubblesRun } from "../../../workshop/runs/bubbles.ts";
import { ON_SQUARES } from "../../boards/squares/board.tsx";
import { prefersStillness } from "../../shell/motion.ts";
import { Score } from "../../shell/score.tsx";
import { Prose } from "../prose.tsx";
import { Report } from "./report.tsx";
import { type PlayProps, useRun } from "./use-run.ts";

/** The real board, on the pupil's functions. */
export function BubblesPlay(props: PlayProps): JSX.Element {
  const run = useRun(BubblesRun, props);
  const { marks, moves, score, multiplier, news } = run.state;
  const [playedOut, setPlayedOut] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setPlayedOut(moves), ON_SQUARES.animationTime(marks));
    return () => clearTimeout(timer);
  }, [moves]);

  return (
    <div class="run run-bubbles night">
      <div class="run-table">
        <div class="run-figures">
          <Score value={score} />
          <p class="score">
            <span aria-hidden="true">Multiplier</span>
            <output aria-label="Multiplier" aria-live="off">
              ×{multiplier}
            </output>
          </p>
        </div>
        <ON_SQUARES.Board
          marks={marks}
          animation={moves === playedOut || prefersStillness() ? undefined : moves}
          canPick={() => run.isLive}
          onPick={(square) => run.tap(square)}
        />
        <p class="run-news" aria-live="polite">
          <Prose>{news}</Prose>
        </p>
      </div>
      <Report state={run.state} />
    </div>
  );
}
