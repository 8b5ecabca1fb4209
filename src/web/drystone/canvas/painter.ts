import { firstFacing } from "../../../games/drystone/stones.ts";
import type { Cell, DrystoneView } from "../../../games/drystone/types.ts";
import type { Change } from "../../../match/match.ts";
import { prefersStillness } from "../../shell/motion.ts";
import { cornered } from "../art/cells.ts";
import { later } from "../chores.ts";
import { Aim } from "./aim.ts";
import type { Effects } from "./effects.ts";
import { SetWall } from "./set-wall.ts";
import { sizeOf } from "./size.ts";
import { Stamps } from "./stamps.ts";

/** The stone glides to a new place in this many milliseconds: less than any key repeat shows. */
const GLIDE = 50;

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
  readonly #stamps = new Stamps();
  readonly #wall: SetWall;
  readonly #aim: Aim;
  #effects: Effects | undefined;
  #cell = 1;
  #view: DrystoneView;
  #isBackStale = true;
  #isFrontStale = true;
  #hasMoved = false;
  #glide: { readonly from: Cell; readonly since: number } | undefined;

  constructor(back: HTMLCanvasElement, front: HTMLElement, view: DrystoneView) {
    this.#wall = new SetWall(back, front, this.#stamps, view);
    this.#aim = new Aim(front, this.#stamps);
    this.#view = view;
    // Nothing has landed yet, so the first frame need not wait for dust. A game can do without it.
    import("./effects.ts").then(
      ({ Effects }) => {
        this.#effects = new Effects(front, sizeOf(view));
        for (const sprite of this.#effects.sprites) sprite.resize(this.#cell);
      },
      () => undefined,
    );
  }

  /** Fits the canvases to a cell of this many pixels. */
  resize(cell: number): void {
    this.#cell = cell;
    const sprites = [...this.#aim.sprites, ...(this.#effects?.sprites ?? [])];
    for (const part of [this.#stamps, this.#wall, ...sprites]) part.resize(cell);
    this.#settle();
  }

  /** Ends every animation by the next frame. */
  #settle(): void {
    this.#effects?.stop();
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
    else if (view.events.length > 0) this.#showEvents(before);
    else {
      const isShifted = view.canSwap === before.canSwap && shapeOf(view) === shapeOf(before);
      // It starts a frame ago, so that the very next frame shows the answer to a key.
      this.#glide = isShifted ? { from: this.#placeAt(before, now), since: now - 16 } : undefined;
      this.#isFrontStale = true;
    }
  }

  /** Draws what has changed, and tells whether anything is still moving. */
  draw(now: number): boolean {
    if (this.#isBackStale) this.#wall.settle(this.#view);
    this.#isBackStale = false;
    this.#wall.advance(now);
    if (this.#isFrontStale) this.#drawFront(now);
    return this.#isFrontStale || this.#wall.isSinking;
  }

  #showEvents(before: DrystoneView): void {
    if (this.#isBackStale) this.#wall.settle(before);
    this.#isBackStale = false;
    this.#effects?.show(this.#view, placeOf(before)[1]);
    this.#wall.build(this.#view, before);
    later(this.#readyNextStone);
    this.#glide = undefined;
    this.#isFrontStale = true;
  }

  readonly #readyNextStone = (): void => {
    const { queue, stones } = this.#view;
    const [mark] = queue;
    if (mark)
      this.#stamps.readyStone({ mark, cells: [...firstFacing(mark).cells], seed: stones + 2 });
  };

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
    const isAiming = !this.#wall.isSinking || this.#hasMoved;
    this.#aim.draw(this.#view, at, isAiming);
    this.#isFrontStale = this.#glide !== undefined || !isAiming;
  }
}
