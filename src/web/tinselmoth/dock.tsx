import type { JSX } from "preact";
import { presentsSentence } from "../../narration/tinselmoth.ts";
import { useAdvice } from "../shell/advice.ts";
import { Icon } from "../shell/icon.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { Cards } from "./cards.tsx";
import { Die } from "./die.tsx";
import type { Story } from "./story.ts";
import type { Hand } from "./use-hand.ts";
import { captionOf } from "./words.ts";
import "./styles/dock.css";

const Tips = onDemand(async () => (await import("./tips.tsx")).Tips);
const HintWords = onDemand(async () => (await import("./hint.tsx")).HintWords);

interface DockProps {
  readonly story: Story;
  readonly hand: Hand;
  readonly isWatched: boolean;
  onGoOn(): void;
}

function Aside({ story, isWatched }: Pick<DockProps, "story" | "isWatched">): JSX.Element {
  const { beat, view, reveal } = story;
  if (beat === "reward")
    return <p class="moth-invitation">{isWatched ? "A reward!" : "Pick your reward!"}</p>;
  if (beat === "outcome" && reveal) return <p class="moth-aside">{presentsSentence(reveal)}</p>;
  return <Die key={view.round} view={view} />;
}

/** Under the street: what just happened, the die, and the cards or the way on. */
export function Dock({ story, hand, isWatched, onGoOn }: DockProps): JSX.Element {
  const [lead, rest] = captionOf(story, hand, isWatched);
  const advice = useAdvice();
  const showsHint = advice && !hand.card && !hand.refusal;
  const hasNews = Boolean(advice || hand.card || hand.refusal || hand.awaited || story.view.clue);
  return (
    <div class={isWatched ? "moth-dock watched" : "moth-dock"}>
      {!isWatched && <Tips story={story} isHushed={hasNews} />}
      <p class={hand.awaited ? "moth-say moth-waiting" : "moth-say"}>
        {showsHint ? (
          <HintWords {...advice} view={story.view} />
        ) : (
          <>
            <b>{lead}</b> {rest}
          </>
        )}
      </p>
      <Aside story={story} isWatched={isWatched} />
      {story.beat === "outcome" && !isWatched ? (
        <button type="button" class="btn primary" onClick={onGoOn}>
          {story.view.over ? "See the result" : "Next round"}
          <Icon name="forward" />
        </button>
      ) : (
        <Cards view={story.view} hand={hand} isWatched={isWatched} />
      )}
    </div>
  );
}
