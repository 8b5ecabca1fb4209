import type { Canvas } from "./canvas.ts";
import type { Style } from "./style.ts";
import { wrap } from "./text.ts";

/** In milliseconds. A key this soon after a notice appeared was pressed before it was read. */
const READING_TIME = 2000;

const BANNER: Style = { colour: "#ffd75f", isBold: true, isReverse: true };

/** A banner over any scene: for trouble with stored data or a server, or a game that stops counting. */
export class Notices {
  /** Called when there is a new one to show. */
  onAdd: () => void = () => undefined;
  readonly #waiting: string[] = [];
  #shownAt: number | null = null;
  #held: string | null = null;

  readonly add = (sentence: string): void => {
    if (this.#waiting.includes(sentence) || this.#held?.includes(sentence)) return;
    this.#waiting.push(sentence);
    this.onAdd();
  };

  /** Shows a sentence, whatever keys are pressed, until it is given null. */
  readonly hold = (sentence: string | null): void => {
    if (sentence === this.#held) return;
    this.#held = sentence;
    this.onAdd();
  };

  /** The notices that never reached the screen. */
  get unseen(): readonly string[] {
    return this.#waiting.slice(this.#shownAt === null ? 0 : 1);
  }

  draw(canvas: Canvas, now: number): void {
    const sentence = this.#held ?? this.#waiting[0];
    if (sentence === undefined) return;
    if (this.#held === null) this.#shownAt ??= now;
    wrap(sentence, canvas.width - 2).forEach((line, y) => {
      canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, BANNER);
      canvas.write(1, y, line, BANNER);
    });
  }

  /** Removes the notice on show, if it has been up long enough to be read. */
  dismiss(now: number): void {
    if (this.#shownAt === null || now - this.#shownAt < READING_TIME) return;
    this.#waiting.shift();
    this.#shownAt = null;
  }
}
