import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { Bar } from "../shell/bar.tsx";
import type { ScreenProps } from "../shell/face.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { Best, Score } from "../shell/score.tsx";
import { Tools } from "../shell/tools.tsx";
import { Dock } from "./dock.tsx";
import { Rounds } from "./rounds.tsx";
import { Stage } from "./stage.tsx";
import { useHand } from "./use-hand.ts";
import { useKeys } from "./use-keys.ts";
import { useStory } from "./use-story.ts";
import { announcementOf } from "./words.ts";

const fetchEnding = (): Promise<typeof import("./ending.tsx")> => import("./ending.tsx");
const Ending = onDemand(async () => (await fetchEnding()).Ending);

export function Screen({ match }: ScreenProps<TinselmothView>): JSX.Element {
  const [story, goOn] = useStory(match);
  const hand = useHand(match, story.beat, goOn);
  const { view } = story;
  const { isWatched } = match;
  const isOver = story.beat === "result";
  useKeys(hand, view.houses.length);
  useEffect(() => {
    // Fetched once the game is under way. It reports a failure itself, when it is needed.
    if (story.reveal) fetchEnding().catch(() => undefined);
  }, [story.reveal]);

  return (
    <>
      <Bar />
      <main class={isOver ? "moth-screen moth-over" : "moth-screen"}>
        {!isOver && (
          <div class="moth-hud">
            <div class="moth-tally">
              <Score value={view.score} />
              <Best />
            </div>
            <Rounds story={story} />
            <Tools
              isHintOff={story.beat === "flight" || view.over}
              onHint={() => story.beat === "outcome" && goOn()}
            />
          </div>
        )}
        <Stage story={story} hand={hand} isWatched={isWatched} />
        {isOver ? (
          <Ending view={view} />
        ) : (
          <Dock story={story} hand={hand} isWatched={isWatched} onGoOn={goOn} />
        )}
        <p class="unseen" role="status">
          {announcementOf(story, hand, isWatched)}
        </p>
      </main>
    </>
  );
}
