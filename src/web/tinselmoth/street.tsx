import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useDoubleTapGuard } from "../shell/double-tap.ts";
import { House } from "./house.tsx";
import { type Layout, plotOf } from "./layout.ts";
import { marksOf } from "./marks.ts";
import type { Story } from "./story.ts";
import type { Hand } from "./use-hand.ts";

const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  Home: -Infinity,
  End: Infinity,
};

interface StreetProps {
  readonly layout: Layout;
  readonly story: Story;
  readonly hand: Hand;
  readonly isWatched: boolean;
}

/** The houses as buttons: one tab stop, with the arrow keys leading up and down the hill. */
export function Street({ layout, story, hand, isWatched }: StreetProps): JSX.Element {
  const { beat, view } = story;
  const street = useRef<HTMLFieldSetElement>(null);
  const [tabStop, setTabStop] = useState(1);
  const isDoubleTap = useDoubleTapGuard();
  const takesNoPicks = isWatched || beat === "reward" || beat === "result";
  const focus = (house: number): void =>
    street.current?.querySelectorAll("button")[house - 1]?.focus({ preventScroll: true });

  function walk(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    focus(Math.max(1, Math.min(view.houses.length, tabStop + step)));
  }

  // The card or button that had the focus is done with, and the next thing to pick is a house.
  useLayoutEffect(() => {
    const hasBegun = view.round > 1 || beat === "outcome";
    const isAdrift = hasBegun && document.activeElement?.matches("body, h1, .moth-card");
    if (!takesNoPicks && (isAdrift || hand.card)) focus(tabStop);
  }, [beat, hand.card]);

  return (
    <fieldset
      ref={street}
      class="moth-layer moth-houses"
      aria-label="The street"
      data-guarding={beat === "choice" && hand.card !== "clue"}
    >
      {view.houses.map(({ number, safe }) => (
        <House
          key={number}
          number={number}
          plot={plotOf(layout, number)}
          marks={marksOf(story, number, hand.first === number)}
          isTabStop={number === tabStop}
          isDisabled={takesNoPicks || (safe && beat === "choice")}
          onPick={(event) => isDoubleTap(number, event) || hand.pickHouse(number)}
          onFocus={() => setTabStop(number)}
          onKeyDown={walk}
        />
      ))}
    </fieldset>
  );
}
