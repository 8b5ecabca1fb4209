import type { Cell } from "../../../games/drystone/types.ts";
import { cornered } from "../art/cells.ts";
import { CELL, type Shape } from "../art/shape.ts";
import { stoneArt } from "../art/stone.ts";
import { copy, newPen, type Pen, paint, prepare } from "./pen.ts";
import type { Piece } from "./pieces.ts";

/** In cells: how far a stamp's paint may spill out of its own. */
const SPILL = 0.3;

/** So many are kept, which is more than the usual wall holds. The longest unused go first. */
const MOST_STAMPS = 120;

/** Art is painted once, off screen, and stamped from there: first in play, then into the wall. */
export class Stamps {
  readonly #painted = new Map<string, OffscreenCanvas>();
  readonly #blotter = newPen();
  #cell = 1;

  /** `cell` is a whole number of pixels, so that art is stamped without blur. */
  resize(cell: number): void {
    this.#cell = cell;
    this.#painted.clear();
    prepare(this.#blotter, [1, 1], [0, 0], 1);
  }

  stamp(
    pen: Pen,
    name: string,
    cells: readonly Cell[],
    art: (shape: Cell[]) => readonly Shape[],
  ): void {
    const { corner, shape } = cornered(cells);
    const key = `${name} ${shape.map(String).sort()}`;
    const picture = this.#painted.get(key) ?? this.#paint(shape, art(shape));
    this.#painted.delete(key);
    this.#painted.set(key, picture);
    const [stalest = ""] = this.#painted.keys();
    if (this.#painted.size > MOST_STAMPS) this.#painted.delete(stalest);
    const [x, y] = corner;
    const spill = Math.ceil(SPILL * this.#cell);
    copy(pen, picture, [x * this.#cell - spill, spill - y * this.#cell - picture.height]);
  }

  stampStone(pen: Pen, { mark, cells, seed }: Piece): void {
    this.stamp(pen, mark + seed, cells, (shape) => stoneArt(mark, shape, seed));
  }

  /** Paints a stamp before it is needed. A browser puts off the painting until it is stamped. */
  ready(stampWith: (pen: Pen) => void): void {
    stampWith(this.#blotter);
    this.#blotter.clearRect(0, 0, 1, 1);
  }

  readyStone(piece: Piece): void {
    this.ready((pen) => this.stampStone(pen, piece));
  }

  #paint(shape: readonly Cell[], art: readonly Shape[]): OffscreenCanvas {
    const spill = Math.ceil(SPILL * this.#cell);
    const extent = (axis: 0 | 1): number =>
      (Math.max(...shape.map((cell) => cell[axis])) + 1) * this.#cell + 2 * spill;
    const pen = newPen();
    prepare(pen, [extent(0), extent(1)], [spill, extent(1) - spill], this.#cell / CELL);
    paint(pen, art);
    return pen.canvas;
  }
}
