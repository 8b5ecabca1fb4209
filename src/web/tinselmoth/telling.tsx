import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Clue } from "../../games/tinselmoth/types.ts";
import { ClueSign } from "./art/clue-sign.tsx";
import { Post } from "./art/post.tsx";
import { Celebration } from "./celebration.tsx";
import { Findings } from "./findings.tsx";
import { Flier, type Pose } from "./flier.tsx";
import { flightOf } from "./flight.ts";
import { type Layout, near } from "./layout.ts";
import { memo } from "./memo.tsx";
import { isCaught, POST_OFFSET, postSide, signpostOf } from "./places.ts";
import { Sprite } from "./sprite.tsx";
import { flightTime, isCelebrating, type Story, shownClue } from "./story.ts";
import { Trail } from "./trail.tsx";
import "./styles/telling.css";

/** Without a house it waits out of sight, so that a tap has only to move it. */
const GuardPost = memo(({ layout, house }: { layout: Layout; house?: number }): JSX.Element => {
  const side = house ? postSide(layout, house) : 1;
  const foot = near(layout, house ?? 1, side * POST_OFFSET, 2);
  return (
    <Sprite at={foot} scale={layout.houseWidth / 100} isAway={!house}>
      <g transform={`scale(${-side} 1)`}>
        <Post />
      </g>
    </Sprite>
  );
});

function Signpost({ layout, clue }: { layout: Layout; clue: Clue }): JSX.Element {
  const { foot, scale, points } = signpostOf(layout, clue);
  return (
    <Sprite at={foot} scale={scale}>
      <ClueSign answer={clue.answer} points={points} />
    </Sprite>
  );
}

function poseOf({ beat, reveal }: Story): Pose {
  if (!reveal) return "away";
  if (beat === "flight") return "flying";
  return isCaught(reveal) ? "dazzled" : "gloating";
}

interface TellingProps {
  readonly layout: Layout;
  readonly story: Story;
  /** The houses where the player stands guard. */
  readonly posts: readonly number[];
}

/** All that moves bring to the street. The first can be made before this is fetched. */
export function Telling({ layout, story, posts }: TellingProps): JSX.Element {
  const { reveal } = story;
  const clue = shownClue(story);
  const pose = poseOf(story);
  const flight = useMemo(() => reveal && flightOf(layout, reveal), [layout, reveal]);
  const milliseconds = reveal ? flightTime(reveal) : 0;
  return (
    <div class="moth-layer moth-telling">
      {isCelebrating(story) && <Celebration layout={layout} />}
      <div class={pose === "flying" ? "moth-trail moth-falling" : "moth-trail"}>
        <Trail layout={layout} flight={flight} milliseconds={milliseconds} />
      </div>
      {clue && <Signpost layout={layout} clue={clue} />}
      <GuardPost layout={layout} house={posts[0]} />
      <GuardPost layout={layout} house={posts[1]} />
      <Flier layout={layout} flight={flight} pose={pose} milliseconds={milliseconds} />
      {reveal && pose !== "flying" && <Findings layout={layout} reveal={reveal} />}
    </div>
  );
}
