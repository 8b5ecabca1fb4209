import type { Cell, DrystoneView } from "../../../games/drystone/types.ts";
import type { Change } from "../../../match/match.ts";
import { prefersStillness } from "../../shell/motion.ts";
import { cornered } from "../art/cells.ts";
import { Aim } from "./aim.ts";
import { Effects } from "./effects.ts";
import { Layer, type WallSize } from "./layer.ts";
import { drawWall, type Effect, sinking } from "./masonry.ts";
import { addedPieces, piecesOf, sunkRows } from "./pieces.ts";

/** The stone glides to a new place in this many milliseconds: less than any key repeat shows. */
const GLIDE = 50;

interface Playing {
  readonly effect: Effect;
  readonly since: number;
}

export function sizeOf({ board }: DrystoneView): WallSize {
  return { rows: board.length, columns: board[0]?.length ?? 0 };
}

function progressOf({ effect, since }: Playing, now: number): number {
  return Math.max(0, now - since) / effect.duration;
}

function placeOf({ stone }: DrystoneView): Cell {
  return stone ? cornered(stone.cells).corner : [0, 0];
}

function shapeOf({ stone }: DrystoneView): string {
  return String(stone && cornered(stone.cells).shape);
}

function looksTheSame(view: DrystoneView, before: DrystoneView): boolean {
  const isUnmoved = String(view.stone?.cells) === String(before.stone?.cells);
  return isUnmoved && view.events.length === 0 && view.canSwap === before.canSwap;
}

/**
 * Draws views with the set wall on a canvas, and all that moves as sprites in front. Most views
 * differ only in their frame, and draw nothing.
 */
export class Painter {
  readonly #back: Layer;
  readonly #aim: Aim;
  readonly #effects: Effects;
  #view: DrystoneView;
  #isBackStale = true;
  #isFrontStale = true;
  #hasMoved = false;
  #sinking: Playing | undefined;
  #glide: { readonly from: Cell; readonly since: number } | undefined;

  constructor(back: HTMLCanvasElement, front: HTMLElement, view: DrystoneView) {
    this.#back = new Layer(back, sizeOf(view));
    this.#aim = new Aim(front, sizeOf(view));
    this.#effects = new Effects(front, sizeOf(view));
    this.#view = view;
  }

  /** Fits the canvases to a cell of this many pixels. */
  resize(cell: number): void {
    this.#back.resize(cell);
    for (const sprite of [...this.#aim.sprites, ...this.#effects.sprites]) sprite.resize(cell);
    this.#settle();
  }

  /** Ends every animation at once. */
  #settle(): void {
    this.#sinking = undefined;
    for (const sprite of this.#effects.sprites) sprite.hide();
    this.#glide = undefined;
    this.#isBackStale = true;
    this.#isFrontStale = true;
  }

  show(view: DrystoneView, change: Change, now: number): void {
    const before = this.#view;
    this.#view = view;
    if (change === "move" && looksTheSame(view, before)) return;
    this.#hasMoved = view.events.length === 0;
    if (change === "jump" || prefersStillness()) this.#settle();
    else if (view.events.length > 0) this.#showEvents(before, now);
    else {
      const isShifted = view.canSwap === before.canSwap && shapeOf(view) === shapeOf(before);
      // It starts a frame ago, so that the very next frame shows the answer to a key.
      this.#glide = isShifted ? { from: this.#placeAt(before, now), since: now - 16 } : undefined;
      this.#isFrontStale = true;
    }
  }

  /** Draws what has changed, and tells whether anything is still moving. */
  draw(now: number): boolean {
    if (this.#sinking && progressOf(this.#sinking, now) >= 1) this.#sinking = undefined;
    if (this.#sinking) this.#sinking.effect.draw(progressOf(this.#sinking, now));
    else if (this.#isBackStale) {
      drawWall(this.#back, this.#view);
      this.#isBackStale = false;
    }
    if (this.#isFrontStale) this.#drawFront(now);
    return this.#isFrontStale || this.#isBackStale;
  }

  #showEvents(before: DrystoneView, since: number): void {
    const view = this.#view;
    const sunk = sunkRows(view);
    this.#effects.show(view, placeOf(before)[1]);
    this.#sinking =
      sunk.length > 0
        ? { effect: sinking(this.#back, [...piecesOf(before), ...addedPieces(view)], sunk), since }
        : undefined;
    this.#glide = undefined;
    this.#isBackStale = true;
    this.#isFrontStale = true;
  }

  #placeAt(view: DrystoneView, now: number): Cell {
    const [x, y] = placeOf(view);
    if (!this.#glide) return [x, y];
    const { from, since } = this.#glide;
    const left = Math.min(1, Math.max(0, 1 - (now - since) / GLIDE)) ** 2;
    return [x + (from[0] - x) * left, y + (from[1] - y) * left];
  }

  #drawFront(now: number): void {
    if (this.#glide && now - this.#glide.since >= GLIDE) this.#glide = undefined;
    const at = this.#placeAt(this.#view, now);
    // A landing would lie over the rows that are sinking, so it waits for them or for a move.
    const isAiming = this.#sinking === undefined || this.#hasMoved;
    this.#aim.draw(this.#view, at, isAiming);
    this.#isFrontStale = this.#glide !== undefined || !isAiming;
  }
}
