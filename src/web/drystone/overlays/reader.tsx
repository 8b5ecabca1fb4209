import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { DrystoneView } from "../../../games/drystone/types.ts";
import {
  changeReadout,
  READING_KEYS,
  stoneReadout,
  supplyReadout,
  wallReadout,
} from "../../../narration/drystone-readout.ts";
import type { ScreenProps } from "../../shell/game-ui.ts";
import { useShortcut } from "../../shell/use-shortcut.ts";
import { useSelector } from "../../shell/use-view.ts";
import { useAnnouncer } from "../commentary.tsx";

/** Tells a screen reader where the stone has gone, and reads out the rest at a key. */
export function Reader({ match }: ScreenProps<DrystoneView>): JSX.Element {
  const [region, say] = useAnnouncer("unseen reading");
  const told = useRef<DrystoneView | undefined>(undefined);
  const place = useSelector(
    match,
    ({ stones, canSwap, buckets, stone }) => `${stones} ${canSwap} ${buckets} ${stone?.cells}`,
  );
  // An effect runs after the frame, so it follows the commentary and tells a whole slide once.
  useEffect(() => {
    const words = told.current ? changeReadout(match.view, told.current) : stoneReadout(match.view);
    told.current = match.view;
    if (words) say(words);
  }, [place]);

  const read = (readout: (view: DrystoneView) => string) => (): void => {
    told.current = match.view;
    say(readout(match.view));
  };
  // The digits still work for a player who has bound these letters to moves.
  useShortcut(["S", "1"], read(stoneReadout));
  useShortcut(["W", "2"], read(wallReadout));
  useShortcut(["N", "3"], read(supplyReadout));
  return (
    <>
      <div
        class="reader"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: with the focus here, a screen reader passes keys on
        tabIndex={0}
        aria-label="Build the wall"
        aria-describedby="reading-keys"
      />
      <p id="reading-keys" hidden>
        {READING_KEYS}
      </p>
      {region}
    </>
  );
}
