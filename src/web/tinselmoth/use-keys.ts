import { useLayoutEffect } from "preact/hooks";
import { openDialogs } from "../shell/dialog.tsx";
import { letterOf } from "../shell/keys.ts";
import type { Hand } from "./use-hand.ts";

function digitOf({ key, code }: KeyboardEvent): number {
  return Number(/^(?:Digit)?(\d)$/.exec(code.startsWith("Digit") ? code : key)?.[1]);
}

/** A digit picks a house, C and D pick a card, and Escape puts it down. */
export function useKeys(hand: Hand, houses: number): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || openDialogs.peek() > 0) return;
      if (event.repeat) {
        // A held Enter would press on through round after round.
        if (event.key === "Enter") event.preventDefault();
        return;
      }
      const digit = digitOf(event);
      if (digit >= 1 && digit <= houses) hand.pickHouse(digit);
      else if (letterOf(event) === "C") hand.pickCard("clue");
      else if (letterOf(event) === "D") hand.pickCard("double");
      else if (event.key === "Escape") hand.putDown();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [hand, houses]);
}
