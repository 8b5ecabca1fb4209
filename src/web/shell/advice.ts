import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Hint } from "../../bots/playbook.ts";

/** What the coach wants drawn on a board. */
export interface Advice {
  readonly hint: Hint;
  /** In a review, the move that was made instead. */
  readonly played?: Hint;
}

/** The advice for the game in play. */
export const liveAdvice = signal<Advice | null>(null);

/** A puzzle's hint, whose first stage has words and nothing to draw. */
export const hintWords = signal<string | null>(null);

/** A review puts advice of its own around each of its boards. */
export const AdviceContext = createContext<{ readonly value: Advice | null }>(liveAdvice);

export function useAdvice(): Advice | null {
  return useContext(AdviceContext).value;
}
