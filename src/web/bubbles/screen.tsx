import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { useAdvice } from "../shell/advice.ts";
import { Bar } from "../shell/bar.tsx";
import type { ScreenProps } from "../shell/game-ui.ts";
import { memo } from "../shell/memo.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { usePlay } from "../shell/play.ts";
import { ResultCard } from "../shell/result-card.tsx";
import { Best, Score } from "../shell/score.tsx";
import { Tools } from "../shell/tools.tsx";
import { useView, useWatcher } from "../shell/use-view.ts";
import { Board } from "./board.tsx";
import { Commentary } from "./commentary.tsx";
import { Fish } from "./fish.tsx";
import { isNewcomer, LESSON_HREF } from "./newcomer.ts";
import { usePlayback } from "./use-playback.ts";
import "./screen.css";
import "./sideways.css";

const HintWords = onDemand(async () => (await import("./hint.tsx")).HintWords);
const FinishButton = onDemand(
  async () => (await import("../coach/finish-button.tsx")).FinishButton,
);

// A move changes neither of these.
const Header = memo(Bar);
const Toolbar = memo(Tools);

/** The score rises as the bubbles are seen to pop. */
function SeenScore(props: { score: number; uncounted: ReadonlySignal<number> }): JSX.Element {
  return <Score value={props.score - props.uncounted.value} big />;
}

/** A lesson's part in the screen: it speaks, points, and decides which moves are played. */
interface Guide {
  readonly words: JSX.Element;
  readonly marks: JSX.Element | null;
  readonly isOpen: boolean;
  onMove(square: string): void;
}

export function Screen({
  match,
  guide,
}: ScreenProps<BubblesView> & { guide?: Guide }): JSX.Element {
  const view = useView(match);
  const { playing, uncounted } = usePlayback(match);
  const [refusal, setRefusal] = useState<string | null>(null);
  useWatcher(match, () => setRefusal(null));
  const advice = useAdvice();
  const { flow } = usePlay();
  const isDull = flow?.canFinishForPlayer;
  const offersLesson = view.turn === 0 && flow?.isRanked === false && isNewcomer();
  // The last move is played out before the board makes room for the card.
  const showsResult = view.over && playing.value.length === 0;
  const isOpen = guide?.isOpen ?? (!view.over && !match.isWatched);
  const move = guide?.onMove ?? ((square: string) => match.send(square).then(setRefusal));

  function aside(): JSX.Element | null {
    if (advice) return <HintWords {...advice} />;
    if (isDull) return <FinishButton match={match} />;
    return offersLesson ? (
      <a class="btn quiet invitation" href={LESSON_HREF}>
        Show me how
      </a>
    ) : null;
  }

  return (
    <div class={`bubbles-screen night ${showsResult ? "ended" : ""}`}>
      <Header />
      <main>
        {!showsResult && (
          <>
            <div class="tally">
              <SeenScore score={view.score} uncounted={uncounted} />
              <Best />
            </div>
            <Fish multiplier={view.multiplier} />
          </>
        )}
        <Board
          view={view}
          playing={playing}
          marks={guide?.marks}
          onMove={isOpen ? move : undefined}
        />
        <div class="words">
          <Commentary
            view={view}
            refusal={refusal}
            isUnseen={match.isWatched || Boolean(advice ?? guide)}
          />
          {guide?.words ?? aside()}
        </div>
        {showsResult ? <ResultCard /> : <Toolbar />}
      </main>
    </div>
  );
}
