import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { Bar } from "../shell/bar.tsx";
import type { ScreenProps } from "../shell/face.ts";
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

export function Screen({ match }: ScreenProps<BubblesView>): JSX.Element {
  const view = useView(match);
  const { playing, uncounted } = usePlayback(match);
  const [refusal, setRefusal] = useState<string | null>(null);
  useWatcher(match, () => setRefusal(null));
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
        <Commentary view={view} refusal={refusal} />
        {showsResult ? <ResultCard /> : <Tools />}
      </main>
    </div>
  );
}
