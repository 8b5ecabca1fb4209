import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { openingSentence } from "../../narration/review.ts";
import { ask } from "../coach/ask.ts";
import { handedOverReader, readerIn } from "../replay/source.ts";
import { type OpenReplay, useOpening } from "../replay/use-opening.ts";
import { address, hrefOf } from "../shell/address.ts";
import { Bar } from "../shell/bar.tsx";
import { SpoilerQuestion } from "../shell/spoiler-question.tsx";
import { MessagePage, Trouble } from "../shell/trouble.tsx";
import { useAwaited } from "../shell/use-awaited.ts";
import { Mistakes } from "./mistakes.tsx";
import { Course, Summary } from "./summary.tsx";
import "./page.css";

function Working({ done = 0 }: { done?: number }): JSX.Element {
  return (
    <MessagePage title="Review" heading="The coach is going through your game">
      <progress aria-label="Turns reviewed" value={done} />
    </MessagePage>
  );
}

function Reviewed({ playback, occasion }: OpenReplay): JSX.Element {
  const { entry, mode, replay } = playback;
  const {
    done,
    value: review,
    error,
  } = useAwaited((signal, onProgress) => ask("review", [replay], { signal, onProgress }), [replay]);
  if (error) return <Trouble game={entry}>{error.message}</Trouble>;
  if (!review) return <Working done={done} />;
  return (
    <div class="page paper">
      <Bar title="Review" occasion={occasion} />
      <main class="review" data-game={replay.game}>
        <h2 class="review-opening">{openingSentence(review, playback.seating)}</h2>
        {review.turns.length > 0 && <Summary review={review} entry={entry} mode={mode} />}
        {review.turns.length > 1 && <Course review={review} />}
        {review.turns.length + review.mistakes.length > 0 && (
          <Mistakes review={review} playback={playback} />
        )}
        {review.finding && <p class="review-method">{review.method}</p>}
        <a class="btn primary" href={hrefOf(replay.game, [["mode", mode.id]])}>
          Play {entry.title}
        </a>
      </main>
    </div>
  );
}

export function Page(): JSX.Element {
  const { query } = address.value;
  const opening = useOpening(useMemo(() => readerIn(query) ?? handedOverReader(), [query]));
  if (opening?.stage === "open") return <Reviewed {...opening} />;
  if (opening?.stage === "asking") return <SpoilerQuestion {...opening} />;
  if (opening?.stage === "refused") return <Trouble>{opening.why}</Trouble>;
  if (opening) return <Working />;
  return (
    <MessagePage title="Review" heading="Which game?">
      <p>Finish a game or open a replay, then press Review.</p>
      <a class="btn primary" href={hrefOf("records")}>
        Your own games
      </a>
      <a class="btn quiet" href={hrefOf("replay")}>
        Open a replay file
      </a>
    </MessagePage>
  );
}
