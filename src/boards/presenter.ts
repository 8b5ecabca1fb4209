// What a turn-based game gives to the one screen of each front end.
import type { GameView } from "../engine/game.ts";
import type { Fact } from "../narration/narrator.ts";
import type { Marks } from "./marks.ts";

/**
 * The targets picked so far towards a move, such as a Double Block and its first house. A target
 * is the name of a square, a house or a button. The screen empties the selection on Escape.
 */
export type Selection = readonly string[];

/** A target beside the board. */
export interface Button {
  readonly target: string;
  readonly label: string;
  /** A few characters after the label, such as "×2". */
  readonly badge?: string;
  /** The name for a screen reader, if the label is not enough. */
  readonly description?: string;
  /** The capital letter that picks it. */
  readonly key?: string;
  /** Only for a button that stays pressed. */
  readonly isPressed?: boolean;
  readonly isDisabled?: boolean;
  /** Whether two quick taps are meant twice, as on Turn. */
  readonly repeats?: boolean;
}

export interface Presentation<BoardMarks extends Marks = Marks> {
  readonly marks: BoardMarks;
  /** The places on the board that can be picked now. */
  readonly targets: readonly string[];
  readonly buttons?: readonly Button[];
  /** The figures beside the score. */
  readonly figures?: readonly Fact[];
  /** The news that stands out. */
  readonly headline?: string;
  /** The rest of the news. */
  readonly news?: string;
  /** What to do next. Someone who only watches is not shown it. */
  readonly prompt?: string;
  /** For a screen reader, if the headline, the news, the score and the prompt are not enough. */
  readonly spoken?: { readonly news: string; readonly prompt: string };
}

export type Picked =
  | { readonly selection: Selection }
  | { readonly move: string }
  | { readonly refusal: string; readonly selection?: Selection };

/** All of it is pure. A game where one target is one move needs only `present`. */
export interface Presenter<View extends GameView = GameView, BoardMarks extends Marks = Marks> {
  present(view: View, selection: Selection): Presentation<BoardMarks>;
  /** It may return an illegal move, which the rules then refuse in their own words. */
  pick?(view: View, selection: Selection, target: string): Picked;
  /** The targets that make a move, in order, for showing a hint. */
  targetsOf?(view: View, move: string): readonly string[];
  /**
   * The selection right after a move, if it is not empty: a game that stops to show an outcome
   * starts with one. The result of a finished game waits until the selection is empty.
   */
  selectionAfterMove?(view: View): Selection;
}

export function pick<View extends GameView>(
  presenter: Presenter<View>,
  view: View,
  selection: Selection,
  target: string,
): Picked {
  return presenter.pick?.(view, selection, target) ?? { move: target };
}

export function targetsOf<View extends GameView>(
  presenter: Presenter<View>,
  view: View,
  move: string,
): readonly string[] {
  return presenter.targetsOf?.(view, move) ?? [move];
}
