import type { Cell } from "../../../games/drystone/types.ts";
import { CELL } from "../art/shape.ts";
import { display, newPen, type Pen, prepare } from "./pen.ts";

/** A moment in a sprite's animation. */
export interface Pose {
  readonly at: Cell;
  readonly opacity: number;
  readonly offset?: number;
  readonly easing?: string;
}

/**
 * A small canvas over the wall. The browser moves and fades it without painting it again, which
 * costs far less than a frame of one canvas as large as the wall.
 */
export class Sprite {
  readonly canvas = document.createElement("canvas");
  readonly #pen = newPen();
  readonly #size: Cell;
  readonly #margin: Cell;
  #name: string | undefined;
  #animation: Animation | undefined;

  /** `box` covers the wall's lower left cell. Paint may spill into the `margin`, of whole cells. */
  constructor(box: HTMLElement, [columns, rows]: Cell, margin: Cell = [1, 1]) {
    const { canvas } = this;
    this.#margin = margin;
    this.#size = [columns + 2 * margin[0], rows + 2 * margin[1]];
    canvas.className = "sprite";
    canvas.style.width = `${100 * this.#size[0]}%`;
    canvas.style.height = `${100 * this.#size[1]}%`;
    box.append(canvas);
  }

  resize(cell: number): void {
    const [width, height] = this.#size;
    const origin: Cell = [this.#margin[0] * cell, (height - this.#margin[1]) * cell];
    prepare(this.#pen, [width * cell, height * cell], origin, cell / CELL);
    this.#name = undefined;
  }

  /** Paints it, in the art's units, unless it already holds the picture of this name. */
  paint(name: string, picture: (pen: Pen) => void): void {
    if (name === this.#name) return;
    this.#name = name;
    picture(this.#pen);
    display(this.canvas, this.#pen.canvas.transferToImageBitmap());
  }

  /** `stretch` makes it so many times as tall. */
  show(at: Cell, stretch = 1): void {
    this.canvas.style.transform = `${this.#transformTo(at)} scaleY(${stretch})`;
    this.canvas.style.opacity = "1";
  }

  hide(): void {
    this.#animation?.cancel();
    this.canvas.style.opacity = "0";
  }

  /** Shows it for a moment, in these poses. */
  play(poses: readonly Pose[], timing: KeyframeAnimationOptions): void {
    this.#animation?.cancel();
    const frames = poses.map(({ at, ...rest }) => ({ ...rest, transform: this.#transformTo(at) }));
    this.#animation = this.canvas.animate(frames, timing);
  }

  #transformTo([x, y]: Cell): string {
    const [[width, height], [across, up]] = [this.#size, this.#margin];
    return `translate(${(100 * (x - across)) / width}%, ${(100 * (up - y)) / height}%)`;
  }
}
