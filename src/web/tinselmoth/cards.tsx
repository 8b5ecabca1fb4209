import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { POWER_UP_NAMES, whyNotSpend } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { useDoubleTapGuard } from "../shell/double-tap.ts";
import { PowerUpArt } from "./art/power-up-art.tsx";
import type { Hand } from "./use-hand.ts";
import { CARD_KEYS } from "./words.ts";

interface CardsProps {
  readonly view: TinselmothView;
  readonly hand: Hand;
  readonly isWatched: boolean;
}

/** The two power-ups: to use from the bag or, after a catch, to take. */
export function Cards({ view, hand, isWatched }: CardsProps): JSX.Element {
  const isReward = view.phase === "reward";
  const cards = useRef<HTMLDivElement>(null);
  const isDoubleTap = useDoubleTapGuard();
  useLayoutEffect(() => {
    if (isReward && !isWatched)
      cards.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [isReward, isWatched]);

  return (
    <div ref={cards} class={isReward ? "moth-cards moth-offered" : "moth-cards"}>
      {(["clue", "double"] as const).map((item) => (
        <button
          key={item}
          type="button"
          class="moth-card"
          data-item={item}
          aria-label={`${isReward ? "Take" : "Use"} ${POWER_UP_NAMES[item]}, ${view.bag[item]} in your bag`}
          aria-keyshortcuts={CARD_KEYS[item]}
          aria-pressed={isReward ? undefined : hand.card === item}
          aria-disabled={isWatched || (!isReward && whyNotSpend(view, item) !== null)}
          onClick={(event) => isDoubleTap(item, event) || hand.pickCard(item)}
        >
          <svg viewBox="0 0 84 48" aria-hidden="true">
            <PowerUpArt item={item} />
          </svg>
          {POWER_UP_NAMES[item]}
          <i key={view.bag[item]} data-badge={isReward ? "+1" : `×${view.bag[item]}`} />
          <kbd data-badge={CARD_KEYS[item]} />
        </button>
      ))}
    </div>
  );
}
