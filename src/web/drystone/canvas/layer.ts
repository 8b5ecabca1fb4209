import type { Cell } from "../../../games/drystone/types.ts";
import { cornered } from "../art/cells.ts";
import { CELL, type Shape } from "../art/shape.ts";
import { stoneArt } from "../art/stone.ts";

type Pen = CanvasRenderingContext2D;

export interface WallSize {
  readonly rows: number;
  readonly columns: number;
}

/** The cells between the string and the plank: room for a stone on end. */
export const HEADROOM = 3;

/** How far a sprite's paint may spill out of its cells. */
const SPILL = 30;

export function paint(pen: Pen, art: readonly Shape[]): void {
  for (const { d, fill, stroke, width = 1, dash, clip } of art) {
    const path = new Path2D(d);
    pen.save();
    if (clip) pen.clip(new Path2D(clip));
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(path);
    }
    if (stroke) {
      pen.strokeStyle = stroke;
      pen.lineWidth = width;
      pen.setLineDash(dash ? [dash] : []);
      pen.stroke(path);
    }
    pen.restore();
  }
}

function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/** Sizing a canvas resets its pen, so the two are done together. The origin is given in pixels. */
function prepare(pen: Pen, size: Cell, origin: Cell, scale: number): void {
  [pen.canvas.width, pen.canvas.height] = size;
  pen.setTransform(scale, 0, 0, scale, ...origin);
  pen.lineCap = "round";
  pen.lineJoin = "round";
}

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
    // Setting a font is slow, so there is one, a cell high, and words are scaled from it.
    this.pen.font = `600 ${CELL}px Fredoka, system-ui, sans-serif`;
    this.pen.textAlign = "center";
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
    this.pen.drawImage(
      sprite,
      left / scale,
      top / scale,
      sprite.width / scale,
      sprite.height / scale,
    );
  }

  stampStone(mark: string, cells: readonly Cell[], seed: number, at?: Cell): void {
    this.stamp(mark + seed, cells, (shape) => stoneArt(mark, shape, seed), at);
  }

  write(text: string, [x, y]: Cell, height: number, fill: string, edge?: string): void {
    const { pen } = this;
    pen.save();
    pen.transform(height / CELL, 0, 0, height / CELL, x, y);
    if (edge) {
      pen.strokeStyle = edge;
      pen.lineWidth = CELL / 5;
      pen.strokeText(text, 0, 0);
    }
    pen.fillStyle = fill;
    pen.fillText(text, 0, 0);
    pen.restore();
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
