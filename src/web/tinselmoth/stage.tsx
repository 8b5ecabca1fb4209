import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { possibleAims } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { useAdvice } from "../shell/advice.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { Paints } from "./art/paints.tsx";
import { Land } from "./land.tsx";
import { type Layout, layoutOf } from "./layout.ts";
import { ClueMark, PostMark } from "./marks.tsx";
import { Outcome } from "./outcome.tsx";
import { Fireworks, Hovering, type Mood, Tailwind } from "./sky.tsx";
import { Street } from "./street.tsx";
import type { Hand } from "./use-hand.ts";
import { useSize } from "./use-size.ts";
import type { Story } from "./use-story.ts";
import "./styles/street.css";
import "./styles/sky.css";

const HintMarks = onDemand(async () => (await import("./hint.tsx")).HintMarks);

interface StageProps {
  readonly story: Story;
  readonly hand: Hand;
  readonly isWatched: boolean;
}

function moodOf(view: TinselmothView): Mood {
  if (view.over) return view.saved ? "content" : "greedy";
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
  const isRoundOpen = beat === "choice" || beat === "flight";
  const clue = isRoundOpen ? view.clue : null;
  const posts = reveal?.guarded ?? (hand.first ? [hand.first] : []);
  return (
    <div
      class={layout.isWinding ? "moth-layer moth-winding" : "moth-layer"}
      style={{ "--house": `${layout.houseWidth}px` }}
    >
      <Land layout={layout} lit={clue && stretchFrom(clue.house, view)} />
      {beat === "result" && view.saved && <Fireworks layout={layout} />}
      {!reveal && <Hovering layout={layout} mood={moodOf(view)} />}
      <Street layout={layout} story={story} hand={hand} isWatched={isWatched} />
      <svg class="moth-layer" aria-hidden="true">
        {clue && <ClueMark layout={layout} clue={clue} />}
        {posts.map((house) => (
          <PostMark key={house} layout={layout} house={house} />
        ))}
      </svg>
      {advice && <HintMarks {...advice} view={view} layout={layout} />}
      {reveal && <Outcome layout={layout} reveal={reveal} isFlying={beat === "flight"} />}
      {isRoundOpen && view.tailwind && <Tailwind />}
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
