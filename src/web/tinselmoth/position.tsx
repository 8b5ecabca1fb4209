import type { JSX } from "preact";
import { POWER_UP_NAMES } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { useAdvice } from "../shell/advice.ts";
import { PowerUpArt } from "./art/power-up-art.tsx";
import { cardIn } from "./hint.tsx";
import { Stage } from "./stage.tsx";
import type { Hand } from "./use-hand.ts";
import "./styles/position.css";

const ignore = (): void => undefined;
const IDLE_HAND: Hand = { pickHouse: ignore, pickCard: ignore, putDown: ignore };

export function Position({ view }: { view: TinselmothView }): JSX.Element {
  const advice = useAdvice();
  const card = advice && cardIn(advice.hint, view);
  return (
    <div class="moth-position night">
      <Stage story={{ beat: "choice", view }} hand={IDLE_HAND} isWatched />
      {card && (
        <p class="moth-better-card">
          <svg viewBox="0 0 84 48" aria-hidden="true">
            <PowerUpArt item={card} />
          </svg>
          {POWER_UP_NAMES[card]}
        </p>
      )}
    </div>
  );
}
