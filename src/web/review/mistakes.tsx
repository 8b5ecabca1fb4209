import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Mistake, Review } from "../../bots/review.ts";
import { replayOf } from "../../engine/replay.ts";
import type { Playback } from "../../match/playback.ts";
import { flawlessSentence, hintSentence, mistakeHeading } from "../../narration/review.ts";
import { uiOf } from "../game-uis.ts";
import { takeOver } from "../replay/source.ts";
import { AdviceContext } from "../shell/advice.ts";
import { Icon } from "../shell/icon.tsx";
import { useAwaited } from "../shell/use-awaited.ts";
import "./mistakes.css";

interface MistakesProps {
  readonly review: Review;
  readonly playback: Playback;
}

function MistakeCard({
  review,
  playback,
  mistake,
}: MistakesProps & { mistake: Mistake }): JSX.Element {
  const { turn, movesBefore, better, played } = mistake;
  const { replay } = playback;
  const ui = useAwaited(() => uiOf(replay.game), [replay]).value;
  const view = useMemo(() => {
    playback.seek(turn);
    return playback.view;
  }, [playback, turn]);

  function tryAgain(): void {
    takeOver(replayOf(replay, replay.moves.slice(0, movesBefore), view.score), playback.seating);
  }

  return (
    <li class="card review-mistake">
      <div class="review-position" inert>
        <AdviceContext.Provider value={{ value: { hint: better, played } }}>
          {ui && <ui.Position view={view} />}
        </AdviceContext.Provider>
      </div>
      <h3>{mistakeHeading(review, mistake)}</h3>
      <dl>
        <dt class="better">Better</dt>
        <dd>{hintSentence(better)}</dd>
        <dt class="played">Played</dt>
        <dd>{hintSentence(played)}</dd>
      </dl>
      <button type="button" class="btn" onClick={tryAgain}>
        <Icon name="fork" />
        Try again from here
      </button>
    </li>
  );
}

export function Mistakes({ review, playback }: MistakesProps): JSX.Element {
  if (review.mistakes.length === 0) {
    return (
      <section class="card review-flawless">
        <Icon name="tick" />
        <h2>{flawlessSentence(review)}</h2>
      </section>
    );
  }
  return (
    <section class={review.finding ? "review-mistakes single" : "review-mistakes"}>
      <h2>{review.mistakes.length > 1 ? "Moves to learn from" : "A move to learn from"}</h2>
      <ol>
        {review.mistakes.map((mistake) => (
          <MistakeCard key={mistake.turn} review={review} playback={playback} mistake={mistake} />
        ))}
      </ol>
    </section>
  );
}
