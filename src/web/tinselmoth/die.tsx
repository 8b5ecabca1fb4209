import type { JSX } from "preact";
import { itemAt } from "../../engine/item-at.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { giftSentence } from "../../narration/tinselmoth.ts";

const MIDDLE = "M20 20h0";
const TWO = "M11 29h0M29 11h0";
const FOUR = `${TWO}M11 11h0M29 29h0`;
const SPOTS = [MIDDLE, TWO, TWO + MIDDLE, FOUR, FOUR + MIDDLE, `${FOUR}M11 20h0M29 20h0`];

/** This round's roll, and what it means. */
export function Die({ view }: { view: TinselmothView }): JSX.Element {
  return (
    <p class="moth-die">
      <svg viewBox="0 0 40 43" role="img" aria-label={`The die shows ${view.die}.`}>
        <rect y="3" width="40" height="40" rx="10" fill="#c9861a" />
        <rect width="40" height="40" rx="10" fill="#fff7e6" />
        <path d={itemAt(SPOTS, view.die - 1)} stroke="#d93a4e" stroke-width="7.5" />
      </svg>
      {giftSentence(view)}
    </p>
  );
}
