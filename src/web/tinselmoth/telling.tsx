import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isCaught } from "../../games/tinselmoth/street.ts";
import type { Clue } from "../../games/tinselmoth/types.ts";
import { ClueSign } from "./art/clue-sign.tsx";
import { Celebration } from "./celebration.tsx";
import { Findings } from "./findings.tsx";
import { Flier, type Pose } from "./flier.tsx";
import { flightOf } from "./flight.ts";
import { GuardPosts } from "./guard-posts.tsx";
import type { Layout } from "./layout.ts";
import { signpostOf } from "./places.ts";
import { Sprite } from "./sprite.tsx";
import { flightTime, isCelebrating, type Story, shownClue } from "./story.ts";
import { Trail } from "./trail.tsx";
import "./styles/telling.css";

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
      <GuardPosts layout={layout} houses={posts} />
      <Flier layout={layout} flight={flight} pose={pose} milliseconds={milliseconds} />
      {reveal && pose !== "flying" && <Findings layout={layout} reveal={reveal} />}
    </div>
  );
}
