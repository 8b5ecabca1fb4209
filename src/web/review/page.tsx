import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Playback } from "../../match/playback.ts";
import { handedOverReader, readerIn } from "../replay/source.ts";
import { useOpening } from "../replay/use-opening.ts";
import { address, hrefOf } from "../shell/address.ts";
import { Bar } from "../shell/bar.tsx";
import { hrefToPlay } from "../shell/game-address.ts";
import { Trouble } from "../shell/trouble.tsx";
import { Mistakes } from "./mistakes.tsx";
import { Course, Summary } from "./summary.tsx";
import { useReview } from "./use-review.ts";
import "../shell/styles/paper.css";
import "./page.css";

function Frame({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="page paper">
      <Bar title="Review" />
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

function Reviewed({ playback }: { playback: Playback }): JSX.Element {
  const { entry, mode, replay } = playback;
  const { done, review, fault } = useReview(replay);
  if (fault) return <Trouble game={entry}>{fault}</Trouble>;
  const again = hrefToPlay({ game: replay.game, options: { mode: mode.id } });
  return (
    <Frame>
      {review ? (
        <main class="review" data-game={replay.game}>
          <Summary review={review} entry={entry} mode={mode} />
          {review.turns.length > 1 && <Course review={review} />}
          <Mistakes review={review} playback={playback} />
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
  if (opening?.stage === "open") return <Reviewed playback={opening.playback} />;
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
