import type { JSX } from "preact";
import { Celebration } from "./celebration.tsx";
import type { Layout } from "./layout.ts";
import { ClueMark, PostMark } from "./marks.tsx";
import { Outcome } from "./outcome.tsx";
import { type Story, shownClue } from "./use-story.ts";

interface TellingProps {
  readonly layout: Layout;
  readonly story: Story;
  /** The houses where the player stands guard. */
  readonly posts: readonly number[];
}

/** All that moves bring to the street. The first can be made before this is fetched. */
export function Telling({ layout, story, posts }: TellingProps): JSX.Element {
  const { beat, view, reveal } = story;
  const clue = shownClue(story);
  return (
    <>
      {beat === "result" && view.saved && <Celebration layout={layout} />}
      <svg class="moth-layer" aria-hidden="true">
        {clue && <ClueMark layout={layout} clue={clue} />}
        {posts.map((house) => (
          <PostMark key={house} layout={layout} house={house} />
        ))}
      </svg>
      {reveal && <Outcome layout={layout} reveal={reveal} isFlying={beat === "flight"} />}
    </>
  );
}
