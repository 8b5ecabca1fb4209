import type { JSX } from "preact";
import { ROUNDS, roundsOf } from "../../games/tinselmoth/street.ts";
import { Star } from "./art/props.tsx";
import type { Story } from "./story.ts";

const PIPS = {
  caught: Star,
  robbed: () => <path d="M-5-5 5 5M5-5-5 5" stroke="#ffb3a6" stroke-width="4" />,
  now: () => <circle r="7" fill="none" stroke="currentColor" stroke-width="3" />,
  unplayed: () => <circle r="4.5" fill="#8f97dc" />,
};

export function Rounds({ story: { beat, view } }: { story: Story }): JSX.Element {
  // At an outcome the next round has begun, but the player has not gone on to it.
  const round = beat === "outcome" ? view.catches + view.escapes.length : view.round;
  const rounds = roundsOf({ ...view, round });
  return (
    <p class="moth-rounds">
      <span>
        Round {round} of {ROUNDS}
      </span>
      <span class="moth-pips" role="img" aria-label={rounds.join(", ")}>
        {rounds.map((standing, index) => (
          <svg key={`${index} ${standing}`} viewBox="-11 -11 22 22" aria-hidden="true">
            {PIPS[standing]()}
          </svg>
        ))}
      </span>
    </p>
  );
}
