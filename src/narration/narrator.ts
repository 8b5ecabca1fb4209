import type { GameView } from "../engine/game.ts";

export interface Fact {
  readonly label: string;
  readonly value: string;
}

interface RuleStep {
  readonly title: string;
  readonly text: string;
}

/** A game's words, written once for the page, the screen reader and the terminal. */
export interface Narrator<View extends GameView = GameView> {
  readonly tagline: string;
  /** The rules in three short steps. */
  readonly steps: readonly [RuleStep, RuleStep, RuleStep];
  /** The sentence for one of a view's events; an empty text if there is nothing to say. */
  sentence(event: View["events"][number], view: View): string;
  /** How a finished game ended, as a headline. */
  verdict(view: View): string;
  /** The figures of the result card, beside the score. */
  facts(view: View): readonly Fact[];
}

/** What the last move caused, in words. */
export function told<View extends GameView>(narrator: Narrator<View>, view: View): string {
  return view.events
    .map((event) => narrator.sentence(event, view))
    .filter((sentence) => sentence !== "")
    .join(" ");
}
