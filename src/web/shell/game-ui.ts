import type { ComponentType } from "preact";
import type { Hint } from "../../bots/playbook.ts";
import type { GameView } from "../../engine/game.ts";
import type { Options } from "../../engine/replay.ts";
import type { Match } from "../../match/match.ts";

export interface ScreenProps<View extends GameView> {
  readonly match: Match<View>;
}

export interface OptionFieldsProps {
  readonly options: Options;
  /** An option that is back at its default is handed over as undefined. */
  onChange(changed: Options): void;
}

/** What a puzzle gives to "Draw your own". A draft is the options of a position, valid or not. */
export interface PuzzleEditor {
  readonly firstDraft: Options;
  /** Whether its world is dark in both themes. */
  readonly isNight?: boolean;
  /** The board to draw on, and the fields beside it. It keeps no draft of its own. */
  readonly Drawing: ComponentType<{ draft: Options; onChange(draft: Options): void }>;
}

/**
 * How a game looks in the browser. Its screen draws the views of a match, and finds a place for the
 * shell's `Bar`, `Score`, `Best`, `Tools` and `ResultCard`, which look after everything else.
 */
export interface GameUi<View extends GameView = GameView> {
  /** The class of the page, for the game's palette. Dialogs inherit it. */
  readonly className: string;
  /** Mounted anew for each match. */
  readonly Screen: ComponentType<ScreenProps<View>>;
  /** For a screen that is fetched late: a match opens once this is done. */
  fetchScreen?(): Promise<unknown>;
  /** The picture for each of the narrator's three steps, from 0. */
  readonly StepPicture?: ComponentType<{ step: number }>;
  /** The address of a lesson, which How to play offers. */
  readonly lessonHref?: string;
  /** One view standing still, for a review. Like the screen, it draws what `useAdvice` gives. */
  readonly Position: ComponentType<{ view: View }>;
  /** The whole page, for a game that first asks for its mode or its players. */
  readonly ModeMenu?: ComponentType<{ onChoose(mode: string): void }>;
  /** The game's own fields in the New game dialog, under its modes. */
  readonly OptionFields?: ComponentType<OptionFieldsProps>;
  /** The game's own section of the Settings dialog, on its page. */
  readonly SettingsFields?: ComponentType;
  /** For a puzzle. */
  loadEditor?(): Promise<PuzzleEditor>;
  /** Any event ends a hint. This tells whether a move without one ends it too, or the wait for it. */
  spoilsHint?(before: View, after: View, hint?: Hint): boolean;
}
