import type { Action } from "../../../controls/actions.ts";

/** Where a finger or the mouse is, and when. A `PointerEvent` is one. */
export interface Touch {
  readonly clientX: number;
  readonly clientY: number;
  readonly timeStamp: number;
}

/** Pixels that a tap may wander, and the milliseconds that it may last. */
const TAP_SLOP = 10;
const TAP_TIME = 350;

/** A flick covers this many pixels in the last so many milliseconds before it lets go. */
const FLICK_LENGTH = 48;
const FLICK_TIME = 120;

/** One touch, from down to up: drag to move, tap to turn, flick down to drop and up to swap. */
export class Gesture {
  readonly #start: Touch;
  readonly #step: number;
  #recent: Touch[];
  #across = 0;
  #down = 0;
  #hasWandered = false;

  /** `step` is the pixels of dragging that move the stone one cell. */
  constructor(start: Touch, step: number) {
    this.#start = start;
    this.#step = step;
    this.#recent = [start];
  }

  /** Whether it has gone too far to be a tap. */
  get isDrag(): boolean {
    return this.#hasWandered;
  }

  move(to: Touch): Action[] {
    const from = this.#recent.at(-1) ?? to;
    const [dx, dy] = [to.clientX - from.clientX, to.clientY - from.clientY];
    this.#recent = [...this.#lately(to), to];
    this.#hasWandered ||=
      Math.hypot(to.clientX - this.#start.clientX, to.clientY - this.#start.clientY) > TAP_SLOP;
    // Only the main direction counts, so a slanting flick stays in its column.
    if (Math.abs(dx) > Math.abs(dy)) this.#across += dx;
    else this.#down = Math.max(0, this.#down + dy);

    const columns = Math.trunc(this.#across / this.#step);
    const rows = Math.trunc(this.#down / this.#step);
    this.#across -= columns * this.#step;
    this.#down -= rows * this.#step;
    return [
      ...Array<Action>(Math.abs(columns)).fill(columns < 0 ? "left" : "right"),
      ...Array<Action>(rows).fill("soft"),
    ];
  }

  end(at: Touch): Action[] {
    if (!this.#hasWandered) return at.timeStamp - this.#start.timeStamp < TAP_TIME ? ["cw"] : [];
    const [from = at] = this.#lately(at);
    const dy = at.clientY - from.clientY;
    if (Math.abs(dy) < Math.max(FLICK_LENGTH, Math.abs(at.clientX - from.clientX))) return [];
    return [dy > 0 ? "hard" : "swap"];
  }

  #lately(now: Touch): Touch[] {
    return this.#recent.filter(({ timeStamp }) => now.timeStamp - timeStamp <= FLICK_TIME);
  }
}
