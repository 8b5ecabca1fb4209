import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { possibleAims } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { useAdvice } from "../shell/advice.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { GreedyMoth } from "./art/moth.tsx";
import { Paints } from "./art/paints.tsx";
import { Land } from "./land.tsx";
import { type Layout, layoutOf } from "./layout.ts";
import { Hovering, type Mood, Tailwind } from "./sky.tsx";
import { Street } from "./street.tsx";
import type { Hand } from "./use-hand.ts";
import { useSize } from "./use-size.ts";
import { flightTime, type Story, shownClue } from "./use-story.ts";
import "./styles/street.css";
import "./styles/sky.css";

const Telling = onDemand(async () => (await import("./telling.tsx")).Telling);
const HintMarks = onDemand(async () => (await import("./hint.tsx")).HintMarks);

interface StageProps {
  readonly story: Story;
  readonly hand: Hand;
  readonly isWatched: boolean;
}

function moodOf(view: TinselmothView): Mood {
  if (view.over) return "greedy";
  if (view.clue?.answer === "here") return "frozen";
  return view.tailwind ? "blown" : "greedy";
}

/** The stretch of road from a Clue's house to the farthest one that he may be aiming at. */
function stretchFrom(house: number, view: TinselmothView): [number, number] {
  const houses = [house, ...possibleAims(view)];
  return [Math.min(...houses), Math.max(...houses)];
}

function Scene({ layout, story, hand, isWatched }: StageProps & { layout: Layout }): JSX.Element {
  const { beat, view, reveal } = story;
  const advice = useAdvice();
  const clue = shownClue(story);
  const posts = reveal?.guarded ?? hand.awaited ?? (hand.first ? [hand.first] : []);
  const isCelebrating = beat === "result" && view.saved;
  return (
    <div
      class={layout.isWinding ? "moth-layer moth-winding" : "moth-layer"}
      style={{ "--house": `${layout.houseWidth}px` }}
    >
      <Land layout={layout} lit={clue && stretchFrom(clue.house, view)} />
      {!reveal && !isCelebrating && (
        <Hovering layout={layout} mood={moodOf(view)}>
          <GreedyMoth />
        </Hovering>
      )}
      <Street layout={layout} story={story} hand={hand} isWatched={isWatched} />
      <Telling
        layout={layout}
        story={story}
        clue={clue}
        posts={posts}
        flightTime={reveal ? flightTime(reveal) : 0}
      />
      {advice && <HintMarks {...advice} view={view} layout={layout} />}
      {(beat === "choice" || beat === "flight") && view.tailwind && <Tailwind />}
    </div>
  );
}

/** The hill street, laid out for whatever room it is given. */
export function Stage(props: StageProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  return (
    <div ref={box} class="moth-stage">
      <svg class="moth-layer" aria-hidden="true">
        <Paints />
      </svg>
      {size && <Scene {...props} layout={layoutOf(size, props.story.view.houses.length)} />}
      <div class="moth-layer moth-snow" />
    </div>
  );
}
