import type { Hint } from "../../bots/playbook.ts";
import type { GameView } from "../../engine/game.ts";
import type { Entry } from "../../games/entry.ts";
import type { Arcade } from "../../match/arcade.ts";
import type { GameFlow } from "../../match/flow.ts";
import type { Change, Match } from "../../match/match.ts";
import type { Request } from "../../match/request.ts";
import type { Settings } from "../../match/settings.ts";
import type { Canvas, Inks, Size } from "./canvas.ts";
import type { KeyHint } from "./footer.ts";
import type { Key } from "./input.ts";
import type { Lobby } from "./lobby.ts";
import type { Scene, Stack } from "./scene.ts";
import type { Colour } from "./style.ts";

/** A sentence for a newcomer, which is said once. */
export interface Tip {
  /** The name by which the arcade remembers that it was taught. */
  readonly lesson: string;
  readonly text: string;
}

/** What a screen is given. */
export interface Stage<View extends GameView> {
  readonly match: Match<View>;
  /** Missing in a replay or a lesson. */
  readonly flow?: GameFlow;
  settings(): Settings;
  /** Starts a new game like this one, with a new screen. */
  restart(): void;
  /** Asks for a frame after a late answer. Every input, view and tick is followed by one anyway. */
  redraw(): void;
}

/**
 * One match, as it is shown and played. Times are in milliseconds, from `performance.now()`.
 *
 * The shell draws over it: the title, mode and labels in what the top row leaves free, and the footer
 * in the last row (the last two, if the keys need them). Once the game is over, it takes the last
 * two rows and all input. No key or click arrives while the match is watched.
 */
export interface Screen<View extends GameView = GameView>
  extends Pick<Scene, "release" | "actsOnce" | "look"> {
  /** The size of its canvas, if it needs more than 80 × 23. Otherwise it gets 23 or 24 rows. */
  readonly size?: Size;
  /** Draws the whole frame on a blank canvas, with its targets for the mouse. */
  draw(canvas: Canvas, now: number): void;
  /** Its keys for the footer, as things stand. The shell adds H, N, ? and Q. */
  hints(): readonly KeyHint[];
  /** The tips that fit what it shows, the most pressing first. The shell says the first new one. */
  tips?(): readonly Tip[];
  /** Returns whether it used the key. If not, the shell may: H, N, ?, and Q or Escape for the menu. */
  press(key: Key, now: number): boolean;
  /** Whether the player has given this key to a move. The shell then does not offer it. */
  takes?(key: Key): boolean;
  /** Marks a move of the coach's from now on, or none. The shell writes its words. */
  advise(hint: Hint | null): void;
  /** Any event ends a hint. This tells whether a move without one ends it too. */
  spoilsHint?(before: View, after: View): boolean;
  /** Told every view after the first. A `jump` is shown without animation. */
  show?(view: View, change: Change, now: number): void;
  /** While this is true, the screen is ticked and drawn up to 60 times a second. */
  isMoving?(now: number): boolean;
  /** Lets time pass, before a frame. Never called while the screen is out of sight. */
  tick?(now: number): void;
  /** The screen was covered, left or suspended, or its window is too small or lost the focus. */
  pause?(now: number): void;
}

/** An option that the New game dialog offers under the modes. */
export interface OptionField {
  readonly name: string;
  readonly label: string;
  /** The default, which is left out of the game's options. Without it, the first choice. */
  readonly usual?: unknown;
  readonly choices: readonly { readonly label: string; readonly value: unknown }[];
}

/** How a game looks in the terminal. A turn-based game gets one from `turnBasedUi`. */
export interface GameUi<View extends GameView = GameView> {
  /** The colour of its title, and of its card in the menu. */
  readonly colour: Colour;
  /** The background of its screen. It is dark, whatever the terminal's own. */
  readonly ground: Colour;
  /** The picture on its card: up to 7 lines. */
  readonly art: readonly string[];
  readonly inks?: Inks;
  readonly optionFields?: readonly OptionField[];
  /** What it asks before a new game, in place of its mode and options. */
  newGameScene?(lobby: Lobby, entry: Entry, request: Request): Scene;
  /** The page of its settings, if it has any. */
  settingsScene?(arcade: Arcade, stack: Stack): Scene;
  /** A first-timer's lesson, if it has one. `onDone` leads on to the game. */
  lessonScene?(arcade: Arcade, stack: Stack, onDone: () => void): Scene;
  /** Called anew for each match. */
  screen(stage: Stage<View>, now: number): Screen<View>;
  /** The position as lines of text, for the line dialogue. It has no final line break. */
  plain(view: View, stage?: Pick<Stage<View>, "match" | "settings">): string;
  /** How to write a move, in one line, for the line dialogue. */
  readonly moveHelp: string;
}
