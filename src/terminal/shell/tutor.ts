import type { Arcade } from "../../match/arcade.ts";
import type { Screen, Tip } from "./game-ui.ts";

/** Gives a screen's tips one at a time. A tip counts as taught once the player has moved under it. */
export class Tutor {
  readonly #arcade: Arcade;
  readonly #screen: Screen;
  #said: Tip | undefined;

  constructor(arcade: Arcade, screen: Screen) {
    this.#arcade = arcade;
    this.#screen = screen;
  }

  /** The sentence to put on the screen now, if any. */
  say(): string | undefined {
    this.#said = this.#screen.tips?.().find(({ lesson }) => !this.#arcade.isTaught(lesson));
    return this.#said?.text;
  }

  moveOn(): void {
    if (this.#said) this.#arcade.noteTaught(this.#said.lesson);
    this.#said = undefined;
  }
}
