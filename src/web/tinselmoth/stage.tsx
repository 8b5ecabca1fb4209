import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { isFrozen, possibleAims } from "../../games/tinselmoth/street.ts";
import { useAdvice } from "../shell/advice.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { GreedyMoth } from "./art/moth.tsx";
import { Paints } from "./art/paints.tsx";
import { Hovering, type Mood } from "./hovering.tsx";
import { Land, RoadLights } from "./land.tsx";
import { type Layout, layoutOf } from "./layout.ts";
import { isCelebrating, type Story, shownClue } from "./story.ts";
import { Street } from "./street.tsx";
import { Tailwind } from "./tailwind.tsx";
import type { Hand } from "./use-hand.ts";
import { useSize } from "./use-size.ts";
import "./styles/stage.css";
import "./styles/sky.css";

const Telling = onDemand(async () => (await import("./telling.tsx")).Telling);
const HintMarks = onDemand(async () => (await import("./hint.tsx")).HintMarks);

interface StageProps {
  readonly story: Story;
  readonly hand: Hand;
  readonly isWatched: boolean;
}

function moodOf(story: Story): Mood {
  const { view, reveal } = story;
  if (reveal || isCelebrating(story)) return "away";
  if (view.over) return "greedy";
  if (isFrozen(view)) return "frozen";
  return view.tailwind ? "blown" : "greedy";
}

function Scene({ layout, story, hand, isWatched }: StageProps & { layout: Layout }): JSX.Element {
  const { beat, view, reveal } = story;
  const advice = useAdvice();
  const clue = shownClue(story);
  const posts = reveal?.guarded ?? hand.awaited ?? (hand.first ? [hand.first] : []);
  return (
    <div
      class={layout.isWinding ? "moth-layer moth-winding" : "moth-layer"}
      style={{ "--house": `${layout.houseWidth}px` }}
    >
      <Land layout={layout} />
      {clue && <RoadLights layout={layout} houses={[clue.house, ...possibleAims(view)]} />}
      <Hovering layout={layout} mood={moodOf(story)}>
        <GreedyMoth />
      </Hovering>
      {(beat === "choice" || beat === "flight") && view.tailwind && <Tailwind />}
      <Street layout={layout} story={story} hand={hand} isWatched={isWatched} />
      {advice && <HintMarks {...advice} view={view} layout={layout} />}
      <Telling layout={layout} story={story} posts={posts} />
    </div>
  );
}

/** The hill street, laid out for whatever room it is given. */
export function Stage(props: StageProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const houses = props.story.view.houses.length;
  const layout = useMemo(() => size && layoutOf(size, houses), [size, houses]);
  return (
    <div ref={box} class="moth-stage">
      <svg class="moth-layer" aria-hidden="true">
        <Paints />
      </svg>
      {layout && <Scene {...props} layout={layout} />}
      <div class="moth-layer moth-snow" />
    </div>
  );
}
