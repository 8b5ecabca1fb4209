import type { JSX } from "preact";
import { presentsSentence } from "../../narration/tinselmoth.ts";
import { Icon } from "../shell/icon.tsx";
import { Cards } from "./cards.tsx";
import { Die } from "./die.tsx";
import type { Hand } from "./use-hand.ts";
import type { Story } from "./use-story.ts";
import { captionOf } from "./words.ts";
import "./styles/dock.css";

interface DockProps {
  readonly story: Story;
  readonly hand: Hand;
  readonly isWatched: boolean;
  onGoOn(): void;
}

function Aside({ story: { beat, view, reveal } }: { story: Story }): JSX.Element {
  if (beat === "reward") return <p class="moth-invitation">Pick your reward!</p>;
  if (beat === "outcome" && reveal) return <p class="moth-aside">{presentsSentence(reveal)}</p>;
  return <Die key={view.round} face={view.die} />;
}

/** Under the street: what just happened, the die, and the cards or the way on. */
export function Dock({ story, hand, isWatched, onGoOn }: DockProps): JSX.Element {
  const [lead, rest] = captionOf(story, hand);
  return (
    <div class="moth-dock">
      <p class="moth-say">
        <b>{lead}</b> {rest}
      </p>
      <Aside story={story} />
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
