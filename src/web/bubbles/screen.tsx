import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { useAdvice } from "../shell/advice.ts";
import { Bar } from "../shell/bar.tsx";
import type { ScreenProps } from "../shell/face.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { ResultCard } from "../shell/result-card.tsx";
import { Best, Score } from "../shell/score.tsx";
import { Tools } from "../shell/tools.tsx";
import { useView, useWatcher } from "../shell/use-view.ts";
import { Board } from "./board.tsx";
import { Commentary } from "./commentary.tsx";
import { Fish } from "./fish.tsx";
import { usePlayback } from "./use-playback.ts";
import "./screen.css";
import "./sideways.css";

const HintWords = onDemand(async () => (await import("./hint.tsx")).HintWords);
const FinishButton = onDemand(
  async () => (await import("../coach/finish-button.tsx")).FinishButton,
);

export function Screen({ match }: ScreenProps<BubblesView>): JSX.Element {
  const view = useView(match);
  const { playing, uncounted } = usePlayback(match);
  const [refusal, setRefusal] = useState<string | null>(null);
  useWatcher(match, () => setRefusal(null));
  const advice = useAdvice();
  const isDull = !match.isWatched && !match.isRanked && match.entry.isDullFromHere?.(view);
  // The last move is played out before the board makes room for the card.
  const showsResult = view.over && playing.length === 0;

  return (
    <div class={`bubbles-screen night ${showsResult ? "ended" : ""}`}>
      <Bar />
      <main>
        {!showsResult && (
          <>
            <div class="tally">
              <Score value={view.score - uncounted} big />
              <Best />
            </div>
            <Fish multiplier={view.multiplier} />
          </>
        )}
        <Board
          view={view}
          playing={playing}
          isOpen={!view.over && !match.isWatched}
          onMove={(square) => match.send(square).then(setRefusal)}
        />
        <div class="words">
          <Commentary view={view} refusal={refusal} isUnseen={match.isWatched || advice !== null} />
          {advice ? <HintWords {...advice} /> : isDull && <FinishButton match={match} />}
        </div>
        {showsResult ? <ResultCard /> : <Tools />}
      </main>
    </div>
  );
}
