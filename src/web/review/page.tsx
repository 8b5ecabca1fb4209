import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Review } from "../../bots/review.ts";
import type { Replay } from "../../engine/replay.ts";
import { openingSentence } from "../../narration/review.ts";
import { ask } from "../coach/ask.ts";
import { handedOverReader, readerIn } from "../replay/source.ts";
import { type OpenReplay, useOpening } from "../replay/use-opening.ts";
import { address, hrefOf } from "../shell/address.ts";
import { Bar } from "../shell/bar.tsx";
import { hrefToPlay } from "../shell/game-address.ts";
import { SpoilerQuestion, Trouble } from "../shell/trouble.tsx";
import { Mistakes } from "./mistakes.tsx";
import { Course, Summary } from "./summary.tsx";
import "../shell/styles/paper.css";
import "./page.css";

interface Reviewing {
  /** The share of the work that is done. */
  readonly done?: number;
  readonly review?: Review;
  readonly fault?: string;
}

/** Has the coach review a verified replay, and calls the work off when the page is left. */
function useReview(replay: Replay): Reviewing {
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

function Frame({
  occasion,
  children,
}: {
  occasion?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="page paper">
      <Bar title="Review" occasion={occasion} />
      {children}
    </div>
  );
}

function Working({ done = 0 }: { done?: number }): JSX.Element {
  return (
    <main class="card trouble">
      <h2>The coach is going through your game</h2>
      <progress aria-label="Turns reviewed" value={done} />
    </main>
  );
}

function Reviewed({ playback, occasion }: OpenReplay): JSX.Element {
  const { entry, mode, replay } = playback;
  const { done, review, fault } = useReview(replay);
  if (fault) return <Trouble game={entry}>{fault}</Trouble>;
  const again = hrefToPlay({ game: replay.game, options: { mode: mode.id } });
  return (
    <Frame occasion={occasion}>
      {review ? (
        <main class="review" data-game={replay.game}>
          <h2 class="review-opening">{openingSentence(review)}</h2>
          {review.turns.length > 0 && <Summary review={review} entry={entry} mode={mode} />}
          {review.turns.length > 1 && <Course review={review} />}
          {review.turns.length > 0 && <Mistakes review={review} playback={playback} />}
          <a class="btn primary" href={again}>
            Play {entry.title}
          </a>
        </main>
      ) : (
        <Working done={done} />
      )}
    </Frame>
  );
}

export function Page(): JSX.Element {
  const { query } = address.value;
  const opening = useOpening(useMemo(() => readerIn(query) ?? handedOverReader(), [query]));
  if (opening?.stage === "open") return <Reviewed {...opening} />;
  if (opening?.stage === "asking") return <SpoilerQuestion {...opening} />;
  if (opening?.stage === "refused") return <Trouble>{opening.why}</Trouble>;
  return (
    <Frame>
      {opening ? (
        <Working />
      ) : (
        <main class="card trouble">
          <h2>Which game?</h2>
          <p>Finish a game or open a replay, then press Review.</p>
          <a class="btn primary" href={hrefOf("records")}>
            Your own games
          </a>
          <a class="btn quiet" href={hrefOf("replay")}>
            Open a replay file
          </a>
        </main>
      )}
    </Frame>
  );
}
