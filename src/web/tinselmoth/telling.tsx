import type { JSX } from "preact";
import type { Clue } from "../../games/tinselmoth/types.ts";
import { Celebration } from "./celebration.tsx";
import type { Layout } from "./layout.ts";
import { ClueMark, PostMark } from "./marks.tsx";
import { Outcome } from "./outcome.tsx";
import type { Story } from "./use-story.ts";

interface TellingProps {
  readonly layout: Layout;
  readonly story: Story;
  readonly clue: Clue | null;
  /** In milliseconds. */
  readonly flightTime: number;
  /** The houses where the player stands guard. */
  readonly posts: readonly number[];
}

/** All that moves bring to the street. The first can be made before this is fetched. */
export function Telling({ layout, story, clue, posts, flightTime }: TellingProps): JSX.Element {
  const { beat, view, reveal } = story;
  return (
    <>
      {beat === "result" && view.saved && <Celebration layout={layout} />}
      <svg class="moth-layer" aria-hidden="true">
        {clue && <ClueMark layout={layout} clue={clue} />}
        {posts.map((house) => (
          <PostMark key={house} layout={layout} house={house} />
        ))}
      </svg>
      {reveal && (
        <Outcome
          layout={layout}
          reveal={reveal}
          isFlying={beat === "flight"}
          flightTime={flightTime}
        />
      )}
    </>
  );
}
