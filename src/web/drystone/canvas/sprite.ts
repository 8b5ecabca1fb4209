import type { Cell } from "../../../games/drystone/types.ts";
import { CELL } from "../art/shape.ts";
import { type Pen, penOf, prepare } from "./pen.ts";

/** In cells: how far paint may spill out of a sprite's own. */
const MARGIN = 1;

/**
 * A small canvas over the wall. The browser moves and fades it without painting it again, which
 * costs far less than a frame of one canvas as large as the wall.
 */
export class Sprite {
  readonly #pen = penOf(document.createElement("canvas"));
  readonly #size: Cell;
  #name: string | undefined;
  #animation: Animation | undefined;

  /** `box` covers the wall's lower left cell. */
  constructor(box: HTMLElement, [columns, rows]: Cell) {
    const { canvas } = this.#pen;
    this.#size = [columns + 2 * MARGIN, rows + 2 * MARGIN];
    canvas.className = "sprite";
    canvas.style.width = `${100 * this.#size[0]}%`;
    canvas.style.height = `${100 * this.#size[1]}%`;
    box.append(canvas);
  }

  resize(cell: number): void {
    const [width, height] = this.#size;
    const origin: Cell = [MARGIN * cell, (height - MARGIN) * cell];
    prepare(this.#pen, [width * cell, height * cell], origin, cell / CELL);
    this.#name = undefined;
  }

  /** Paints it, in the art's units, unless it already holds the picture of this name. */
  paint(name: string, picture: (pen: Pen) => void): void {
    if (name === this.#name) return;
    this.#name = name;
    const [width, height] = this.#size;
    this.#pen.clearRect(-MARGIN * CELL, MARGIN * CELL, width * CELL, -height * CELL);
    picture(this.#pen);
  }

  show(at: Cell): void {
    Object.assign(this.#pen.canvas.style, { transform: this.#transformTo(at), opacity: 1 });
  }

  hide(): void {
    this.#animation?.cancel();
    this.#pen.canvas.style.opacity = "0";
  }

  /** Shows it for a moment, in which it drifts and fades. */
  flash(from: Cell, to: Cell, duration: number, opacities: readonly number[]): void {
    this.#animation?.cancel();
    this.#animation = this.#pen.canvas.animate(
      { transform: [this.#transformTo(from), this.#transformTo(to)], opacity: [...opacities] },
      { duration, easing: "ease-out" },
    );
  }

  #transformTo([x, y]: Cell): string {
    const [width, height] = this.#size;
    return `translate(${(100 * (x - MARGIN)) / width}%, ${(100 * (MARGIN - y)) / height}%)`;
  }
}
