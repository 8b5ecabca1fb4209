import type { Cell, DrystoneView } from "../../../games/drystone/types.ts";
import { outline } from "../art/outline.ts";
import { CELL, type Shape, times } from "../art/shape.ts";
import { JOINT } from "../art/stone.ts";
import { MENDABLE_ART, MOUSE_ART } from "../art/trimmings.ts";
import { copy, display, newPen, paint, prepare } from "./pen.ts";
import { mouseHole, type Piece } from "./pieces.ts";
import { HEADROOM, type WallSize } from "./size.ts";
import type { Stamps } from "./stamps.ts";

/** Something in a gap of the wall. */
interface Trimming {
  readonly name: string;
  readonly cell: Cell;
  readonly art: readonly Shape[];
}

export function trimmingsOf(view: DrystoneView): Trimming[] {
  const marks = view.mendable.map((cell) => ({ name: "mendable", cell, art: MENDABLE_ART }));
  const hole = mouseHole(view);
  const isSafe = hole && !view.mendable.some(([, y]) => y === hole[1]);
  return isSafe ? [...marks, { name: "mouse", cell: hole, art: MOUSE_ART }] : marks;
}

/** The set wall, on a canvas with a cell to spare beside each post. Only changed rows are painted. */
export class Masonry {
  readonly #pen = newPen();
  readonly #canvas: HTMLCanvasElement;
  readonly #size: WallSize;
  readonly #stamps: Stamps;
  /** For each row, a text that tells what is painted there. */
  #painted: string[] = [];

  constructor(canvas: HTMLCanvasElement, size: WallSize, stamps: Stamps) {
    this.#canvas = canvas;
    this.#size = size;
    this.#stamps = stamps;
  }

  get picture(): OffscreenCanvas {
    return this.#pen.canvas;
  }

  resize(cell: number): void {
    const height = (this.#size.rows + HEADROOM) * cell;
    prepare(this.#pen, [(this.#size.columns + 2) * cell, height], [cell, height], cell / CELL);
    this.#painted = [];
    this.#display();
  }

  draw(pieces: readonly Piece[], trimmings: readonly Trimming[]): void {
    const rows = times(this.#size.rows + HEADROOM, () => "");
    for (const { mark, seed, cells } of pieces) {
      const name = `${mark}${seed} ${cells} `;
      for (const [, y] of cells) rows[y] += name;
    }
    for (const { name, cell } of trimmings) rows[cell[1]] += name + cell;
    const isChanged = (row: string, y: number): boolean => row !== (this.#painted[y] ?? "");
    const [lowest, highest] = [rows.findIndex(isChanged), rows.findLastIndex(isChanged)];
    this.#painted = rows;
    // A row more on each side, because paint spills and joints are shared.
    if (lowest >= 0) this.#paintRows(pieces, trimmings, lowest - 1, highest + 1);
  }

  /** Wipes this row and all above it. */
  clearFrom(row: number): void {
    const height = this.#size.rows + HEADROOM;
    this.#pen.clearRect(-CELL, -row * CELL, (this.#size.columns + 2) * CELL, -height * CELL);
    this.#painted.fill("wiped", row);
    this.#display();
  }

  #display(): void {
    // Taking the picture wipes it, and the rows that stay are needed again.
    const picture = this.#pen.canvas.transferToImageBitmap();
    copy(this.#pen, picture, [-this.#pen.getTransform().e, -picture.height]);
    display(this.#canvas, picture);
  }

  #paintRows(
    pieces: readonly Piece[],
    trimmings: readonly Trimming[],
    from: number,
    to: number,
  ): void {
    const pen = this.#pen;
    const isNear = ([, y]: Cell): boolean => y >= from - 1 && y <= to + 1;
    const width = (this.#size.columns + 2) * CELL;
    const band = [-CELL, -from * CELL, width, (from - to - 1) * CELL] as const;
    pen.save();
    pen.beginPath();
    pen.rect(...band);
    pen.clip();
    pen.clearRect(...band);
    const filled = pieces.flatMap(({ cells }) => cells.filter(isNear));
    paint(pen, [{ d: outline(filled, 0, 16), fill: JOINT }]);
    for (const piece of pieces) if (piece.cells.some(isNear)) this.#stamps.stampStone(pen, piece);
    for (const { name, cell, art } of trimmings)
      if (isNear(cell)) this.#stamps.stamp(pen, name, [cell], () => art);
    pen.restore();
    this.#display();
  }
}
