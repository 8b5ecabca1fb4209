import type { Hint } from "../../bots/playbook.ts";
import type { Mistake, Review } from "../../bots/review.ts";
import type { Playback } from "../../match/playback.ts";
import { hintSentence, mistakeHeading } from "../../narration/review.ts";
import { watchingStage } from "../replay/replay-scene.ts";
import type { Canvas, Size } from "../shell/canvas.ts";
import { BACK, drawFooter, type KeyHint, TRY_AGAIN } from "../shell/footer.ts";
import type { Screen } from "../shell/game-ui.ts";
import { ARROWS, confirms, type Key, leaves, neighbour } from "../shell/input.ts";
import { type Lobby, TAKEN_OVER } from "../shell/lobby.ts";
import type { Scene } from "../shell/scene.ts";
import { type Colour, GOLD, STRONG, WARNING } from "../shell/style.ts";
import { drawCaption } from "../shell/text.ts";

/** Starts a practice game just before a mistake. */
export function tryAgain(lobby: Lobby, playback: Playback, { turn }: Mistake): void {
  playback.seek(turn);
  const taking = lobby.arcade.takeOver(playback.soFar, playback.seating);
  lobby.stack.waitFor(taking.then((request) => lobby.play(request, TAKEN_OVER)));
}

/** A costly turn on its game's own screen, with the better move marked, or the one that was made. */
export class MistakeScene implements Scene {
  readonly ground: Colour;
  readonly #lobby: Lobby;
  readonly #playback: Playback;
  readonly #review: Review;
  readonly #screen: Screen;
  #mistake: Mistake;
  #showsBetter = true;

  constructor(lobby: Lobby, playback: Playback, review: Review, mistake: Mistake) {
    const ui = lobby.uiOf(playback.entry);
    this.ground = ui.ground;
    this.#lobby = lobby;
    this.#playback = playback;
    this.#review = review;
    this.#mistake = mistake;
    this.#screen = ui.screen(watchingStage(lobby, playback), performance.now());
    this.#show(mistake, true);
  }

  get size(): Size | undefined {
    return this.#screen.size;
  }

  draw(canvas: Canvas, now: number): void {
    const [label, ink] = this.#showsBetter ? ["BETTER", GOLD] : ["YOURS ", WARNING];
    this.#screen.draw(canvas, now);
    canvas.dropTargets();
    const afterLabel = canvas.write(1, 0, label, ink);
    const heading = mistakeHeading(this.#review, this.#mistake);
    canvas.write(afterLabel + 2, 0, heading, STRONG);
    const footerRow = drawFooter(canvas, this.#hints(), this);
    drawCaption(canvas, footerRow - 1, hintSentence(this.#hint), ink);
  }

  press(key: Key): void {
    const step = ARROWS[key.code];
    const mistake = this.#mistake;
    if (step) this.#show(neighbour(this.#review.mistakes, mistake, step.x + step.y), true);
    else if (confirms(key)) this.#show(mistake, !this.#showsBetter);
    else if (key.code === TRY_AGAIN.code) tryAgain(this.#lobby, this.#playback, mistake);
    else if (leaves(key)) this.#lobby.stack.pop();
  }

  get #hint(): Hint {
    return this.#showsBetter ? this.#mistake.better : this.#mistake.played;
  }

  #hints(): KeyHint[] {
    return [
      { key: "Space", does: this.#showsBetter ? "your move" : "better move", code: "Space" },
      ...(this.#review.mistakes.length > 1 ? [{ key: "Arrows", does: "other turns" }] : []),
      TRY_AGAIN,
      BACK,
    ];
  }

  #show(mistake: Mistake, showsBetter: boolean): void {
    this.#mistake = mistake;
    this.#showsBetter = showsBetter;
    this.#playback.seek(mistake.turn);
    this.#screen.show?.(this.#playback.view, "jump", performance.now());
    this.#screen.advise(this.#hint);
  }
}
