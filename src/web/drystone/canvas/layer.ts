import type { Cell } from "../../../games/drystone/types.ts";
import { cornered } from "../art/cells.ts";
import { CELL, type Shape } from "../art/shape.ts";
import { stoneArt } from "../art/stone.ts";
import { type Pen, paint, penOf, prepare } from "./pen.ts";

export interface WallSize {
  readonly rows: number;
  readonly columns: number;
}

/** The cells between the string and the plank: room for a stone on end. */
export const HEADROOM = 3;

/** How far a sprite's paint may spill out of its cells. */
const SPILL = 30;

/**
 * A canvas over the wall, with a cell to spare beside each post, that is drawn on in the art's units.
 * Art is painted once, off screen, and stamped from there.
 */
export class Layer {
  readonly pen: Pen;
  readonly size: WallSize;
  #sprites = new Map<string, HTMLCanvasElement>();
  #older = new Map<string, HTMLCanvasElement>();
  #scale = 1;

  constructor(canvas: HTMLCanvasElement, size: WallSize) {
    this.pen = penOf(canvas);
    this.size = size;
  }

  /** `cell` is a whole number of pixels, so that sprites are stamped without blur. */
  resize(cell: number): void {
    const height = (this.size.rows + HEADROOM) * cell;
    this.#scale = cell / CELL;
    prepare(this.pen, [(this.size.columns + 2) * cell, height], [cell, height], this.#scale);
    this.#sprites.clear();
    this.#older.clear();
  }

  clear(): void {
    const { rows, columns } = this.size;
    this.pen.clearRect(-CELL, 0, (columns + 2) * CELL, -(rows + HEADROOM) * CELL);
  }

  /** Forgets the sprites that have not been stamped since the last sweep. */
  sweep(): void {
    this.#older = this.#sprites;
    this.#sprites = new Map();
  }

  /** Draws the art of these cells, with its corner `at` a place of its own if one is given. */
  stamp(
    name: string,
    cells: readonly Cell[],
    art: (shape: Cell[]) => readonly Shape[],
    at?: Cell,
  ): void {
    const { corner, shape } = cornered(cells);
    const key = `${name} ${shape.map(String).sort()}`;
    const sprite =
      this.#sprites.get(key) ?? this.#older.get(key) ?? this.#sprite(shape, art(shape));
    this.#sprites.set(key, sprite);
    const [x, y] = at ?? corner;
    const scale = this.#scale;
    const spill = Math.ceil(SPILL * scale);
    const left = Math.round(x * CELL * scale) - spill;
    const top = Math.round(-y * CELL * scale) + spill - sprite.height;
    // Pixel for pixel, a stamp is a plain copy; scaled there and back, it would be filtered.
    this.pen.save();
    this.pen.resetTransform();
    this.pen.drawImage(sprite, Math.round(CELL * scale) + left, this.pen.canvas.height + top);
    this.pen.restore();
  }

  stampStone(mark: string, cells: readonly Cell[], seed: number): void {
    this.stamp(mark + seed, cells, (shape) => stoneArt(mark, shape, seed));
  }

  /** A copy of what is drawn now. */
  snapshot(): HTMLCanvasElement {
    const { canvas } = this.pen;
    const copy = penOf(document.createElement("canvas"));
    prepare(copy, [canvas.width, canvas.height], [0, 0], 1);
    copy.drawImage(canvas, 0, 0);
    return copy.canvas;
  }

  #sprite(shape: readonly Cell[], art: readonly Shape[]): HTMLCanvasElement {
    const spill = Math.ceil(SPILL * this.#scale);
    const extent = (axis: 0 | 1): number =>
      Math.round((Math.max(...shape.map((cell) => cell[axis])) + 1) * CELL * this.#scale) +
      2 * spill;
    const pen = penOf(document.createElement("canvas"));
    prepare(pen, [extent(0), extent(1)], [spill, extent(1) - spill], this.#scale);
    paint(pen, art);
    return pen.canvas;
  }
}
