import type { Canvas, Size } from "./canvas.ts";
import type { Key } from "./input.ts";
import type { Colour } from "./style.ts";

/** What fills the window: the menu, a game, or a page over one of them. */
export interface Scene {
  readonly ground: Colour;
  /** The size of its canvas, if it needs more than 80 × 23. Otherwise it gets 23 or 24 rows. */
  readonly size?: Size;
  draw(canvas: Canvas, now: number): void;
  press(key: Key, now: number): void;
  release?(key: Key, now: number): void;
  /** Whether this key must act only once while it is held. */
  actsOnce?(key: Key): boolean;
  /** A text that changes whenever time changes the picture. While it stays, no frame is drawn. */
  look?(now: number): string | undefined;
  paste?(text: string): void;
  /** While this is true, it is ticked and drawn up to 60 times a second. */
  isMoving?(now: number): boolean;
  tick?(now: number): void;
  /** Called when it is covered, or the window loses the focus or becomes too small. */
  pause?(now: number): void;
  /** Loads its data whenever it comes to the top. Input waits until that is done. */
  refresh?(): Promise<void>;
  /** While it is on top, `poll` is called and it is redrawn, this many milliseconds apart. */
  readonly pollInterval?: number;
  /** Catches up with other terminals or a server. Input does not wait for it. */
  poll?(): Promise<unknown>;
  /** Called when it leaves the stack. */
  close?(): void;
}

/** The scenes, of which only the top one is seen and takes input. */
export interface Stack {
  /** Whether the terminal reports when a key goes up. */
  readonly hearsReleases: boolean;
  push(scene: Scene): void;
  /** Popping the last scene ends the app. */
  pop(): void;
  /** Ends the app. */
  quit(): void;
  /** Puts a scene in the place of all but the bottom one. */
  replace(scene: Scene): void;
  /** Keeps keys that are typed ahead until this work is done, so that they reach the right scene. */
  waitFor(work: Promise<unknown>): void;
  redraw(): void;
  /** Offers a text to the clipboard. A terminal may ignore it. */
  copy(text: string): void;
}
