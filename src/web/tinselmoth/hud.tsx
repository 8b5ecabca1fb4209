import type { JSX } from "preact";
import { Best, Score } from "../shell/score.tsx";
import { Tools } from "../shell/tools.tsx";
import { Rounds } from "./rounds.tsx";
import type { Story } from "./story.ts";
import "./styles/hud.css";

/** Over the street: the score, the rounds and the tools. */
export function Hud({ story, onGoOn }: { story: Story; onGoOn(): void }): JSX.Element {
  const { beat, view } = story;
  return (
    <div class="moth-hud">
      <div class="moth-tally">
        <Score value={view.score} />
        <Best />
      </div>
      <Rounds story={story} />
      <Tools
        isHintOff={beat === "flight" || view.over}
        onHint={() => beat === "outcome" && onGoOn()}
      />
    </div>
  );
}
