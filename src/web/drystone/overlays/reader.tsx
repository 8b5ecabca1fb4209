import type { JSX } from "preact";
import { useCallback, useEffect, useRef } from "preact/hooks";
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
import { useWatcher } from "../../shell/use-view.ts";
import { later } from "../chores.ts";
import { useAnnouncer } from "./use-announcer.tsx";

/** Tells a screen reader where the stone has gone, and reads out the rest at a key. */
export function Reader({ match }: ScreenProps<DrystoneView>): JSX.Element {
  const [region, say] = useAnnouncer("unseen reading");
  const told = useRef(match.view);
  const tellChange = useCallback(() => {
    const words = changeReadout(match.view, told.current);
    told.current = match.view;
    if (words) say(words);
  }, [match]);
  const last = useRef(match.view);
  useWatcher(match, (view, change) => {
    const hasWaited = change === "move" && view.frame !== last.current.frame;
    last.current = view;
    // As a chore it comes after the sentence for a stone that has set, and a slide is told once.
    if (!hasWaited) later(tellChange);
  });
  useEffect(() => say(stoneReadout(match.view)), []);

  const read = (readout: (view: DrystoneView) => string) => (): void => {
    told.current = match.view;
    say(readout(match.view));
  };
  // The digits are for a player who has given the letters to the game.
  useShortcut(["S", "Digit1"], read(stoneReadout));
  useShortcut(["W", "Digit2"], read(wallReadout));
  useShortcut(["N", "Digit3"], read(supplyReadout));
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
