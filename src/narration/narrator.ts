import type { Hint } from "../bots/playbook.ts";
import type { GameView } from "../engine/game.ts";
import type { Seating } from "../match/result.ts";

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
  /** For a puzzle: a move as an order, with its squares or cells, for a hint to show. */
  pointTo?(view: View, move: string): Pick<Hint, "advice" | "places" | "cells">;
  /** How a finished game ended, as a headline. */
  verdict(view: View): string;
  /** The figures of the result card, beside the score. */
  facts(view: View): readonly Fact[];
  /** For a game with seats: the same words, with the names of these players. */
  seated?(seating?: Seating): Narrator<View>;
}

/** What the last move caused, in words. */
export function told<View extends GameView>(narrator: Narrator<View>, view: View): string {
  return view.events
    .map((event) => narrator.sentence(event, view))
    .filter((sentence) => sentence !== "")
    .join(" ");
}
