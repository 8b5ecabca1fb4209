import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { Bar } from "../shell/bar.tsx";
import type { ScreenProps } from "../shell/game-ui.ts";
import { memo } from "../shell/memo.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { Dock } from "./dock.tsx";
import { Hud } from "./hud.tsx";
import { Stage } from "./stage.tsx";
import { useHand } from "./use-hand.ts";
import { useKeys } from "./use-keys.ts";
import { useStory } from "./use-story.ts";
import { announcementOf } from "./words.ts";

const fetchEnding = (): Promise<typeof import("./ending.tsx")> => import("./ending.tsx");
const Ending = onDemand(async () => (await fetchEnding()).Ending);
const Header = memo(Bar);

export function Screen({ match }: ScreenProps<TinselmothView>): JSX.Element {
  const [story, goOn] = useStory(match);
  const hand = useHand(match, story.beat, goOn);
  const { view } = story;
  const { isWatched } = match;
  const isOver = story.beat === "result";
  useKeys(hand, view.houses.length);
  useEffect(() => {
    // Fetched ahead, while nothing moves. It reports a failure itself, when it is needed.
    fetchEnding().catch(() => undefined);
  }, []);

  return (
    <>
      <Header />
      <main class={isOver ? "moth-screen moth-over" : "moth-screen"}>
        {!isOver && <Hud story={story} onGoOn={goOn} />}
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
