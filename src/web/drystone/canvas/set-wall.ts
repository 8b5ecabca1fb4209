import { sunkRows } from "../../../games/drystone/outlook.ts";
import type { DrystoneView } from "../../../games/drystone/types.ts";
import { cornered } from "../art/cells.ts";
import { callOff, later } from "../chores.ts";
import { Masonry, trimmingsOf } from "./masonry.ts";
import { addedPieces, type Piece, piecesOf } from "./pieces.ts";
import type * as Sinking from "./sinking.ts";
import { LONGEST_STONE, sizeOf } from "./size.ts";
import { Sprite } from "./sprite.ts";
import type { Stamps } from "./stamps.ts";

/** Takes the wall from one view to the next, in steps that each fit in a frame. */
export class SetWall {
  readonly #slices = document.createElement("div");
  readonly #stamps: Stamps;
  readonly #masonry: Masonry;
  /** Stands in for a stone that has just set, until the wall is painted. */
  readonly #newest: Sprite;
  readonly #steps: (() => void)[] = [];
  #view: DrystoneView;
  #cell = 1;
  #sinksUntil: number | undefined;
  /** Fetched after the first frame. Without it, complete rows go at once. */
  #sinking: typeof Sinking | undefined;

  constructor(canvas: HTMLCanvasElement, box: HTMLElement, stamps: Stamps, view: DrystoneView) {
    box.append(this.#slices);
    this.#stamps = stamps;
    this.#masonry = new Masonry(canvas, sizeOf(view), stamps);
    this.#newest = new Sprite(box, [LONGEST_STONE, LONGEST_STONE]);
    this.#view = view;
    import("./sinking.ts").then(
      (sinking) => {
        this.#sinking = sinking;
        later(this.#readyMoss);
      },
      () => undefined,
    );
  }

  get isSinking(): boolean {
    return this.#sinksUntil !== undefined;
  }

  resize(cell: number): void {
    this.#cell = cell;
    this.#masonry.resize(cell);
    this.#newest.resize(cell);
    later(this.#readyMoss);
  }

  /** Paints the view's wall at once. */
  settle(view = this.#view): void {
    for (const step of this.#steps.splice(0)) callOff(step);
    this.#view = view;
    this.#sinksUntil = undefined;
    this.#masonry.draw(piecesOf(view), trimmingsOf(view));
    this.#slices.replaceChildren();
    this.#newest.hide();
  }

  /** Adds what the view's events have laid, and sinks the rows that they have completed. */
  build(view: DrystoneView, before: DrystoneView): void {
    if (this.#steps.length > 0) this.settle();
    this.#view = view;
    const added = addedPieces(view);
    if (added[0] && view.stones > before.stones) this.#standIn(added[0]);
    if (sunkRows(view).length === 0 || !this.#sinking) this.#plan(() => this.settle());
    else this.#planSinking(this.#sinking, [...piecesOf(before), ...added], sunkRows(view));
  }

  advance(now: number): void {
    if (now >= (this.#sinksUntil ?? Number.POSITIVE_INFINITY)) this.settle();
  }

  readonly #readyMoss = (): void =>
    this.#sinking?.readyMoss(this.#stamps, sizeOf(this.#view).columns);

  #plan(step: () => void): void {
    this.#steps.push(step);
    later(step);
  }

  #standIn(piece: Piece): void {
    const { corner, shape } = cornered(piece.cells);
    this.#newest.paint(`${piece.mark} ${piece.seed} ${shape}`, (pen) =>
      this.#stamps.stampStone(pen, { ...piece, cells: shape }),
    );
    this.#newest.show(corner);
  }

  /** `pieces` are the wall before its rows sink. */
  #planSinking(
    { cutUp, sink, SINKING_TIME }: typeof Sinking,
    pieces: readonly Piece[],
    sunk: readonly number[],
  ): void {
    const top = Math.max(...pieces.flatMap(({ cells }) => cells.map(([, y]) => y))) + 1;
    const scene = {
      wall: this.#masonry.picture,
      box: this.#slices,
      stamps: this.#stamps,
      cell: this.#cell,
      columns: sizeOf(this.#view).columns,
    };
    let slices: Sinking.Slice[] = [];
    this.#sinksUntil = Number.POSITIVE_INFINITY;
    this.#plan(() => {
      this.#masonry.draw(pieces, []);
      this.#newest.hide();
    });
    this.#plan(() => {
      slices = cutUp(scene, sunk, top + 1);
      this.#masonry.clearFrom(Math.min(...sunk));
    });
    this.#plan(() => {
      sink(scene, slices, sunk);
      this.#sinksUntil = performance.now() + SINKING_TIME;
      this.#planCutStones(pieces);
    });
  }

  /** Stones that lose a row need new pictures, and there is time for them while it sinks. */
  #planCutStones(whole: readonly Piece[]): void {
    const sizes = new Map(whole.map(({ seed, cells }) => [seed, cells.length]));
    for (const piece of piecesOf(this.#view))
      if (sizes.get(piece.seed) !== piece.cells.length)
        this.#plan(() => this.#stamps.readyStone(piece));
  }
}
