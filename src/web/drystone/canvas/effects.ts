import { sunkRows } from "../../../games/drystone/outlook.ts";
import type { Cell, DrystoneView } from "../../../games/drystone/types.ts";
import { numeral } from "../../../narration/figures.ts";
import { cornered, middleOf } from "../art/cells.ts";
import { CELL, noise } from "../art/shape.ts";
import { later } from "../chores.ts";
import { type Pen, write } from "./pen.ts";
import { HEADROOM, LONGEST_STONE, type WallSize } from "./size.ts";
import { type Pose, Sprite } from "./sprite.ts";

/** In cells: room for the largest figure that a stone can score. */
const POINTS_WIDTH = 6;

/** Puffs from under these cells. */
function drawDust(pen: Pen, cells: readonly Cell[], colour: string): void {
  const feet = cells.filter(([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] === y - 1));
  const [middle] = middleOf(cells);
  pen.fillStyle = colour;
  for (const [x, y] of feet) {
    for (const across of [0, 0.35, 0.65, 1]) {
      const chance = noise(x + across, y);
      const drift = Math.sign(x + across - middle) * (15 + 35 * chance);
      const rise = 25 * noise(y, x + across);
      pen.beginPath();
      pen.arc((x + across) * CELL + drift, -y * CELL - rise, 14 + 12 * chance, 0, 7);
      pen.fill();
    }
  }
}

/** The rush of air behind a stone that dropped this many rows. */
function drawStreak(pen: Pen, cells: readonly Cell[], drop: number): void {
  const tops = cells.filter(([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] > y));
  pen.fillStyle = "#fff";
  for (const [x, y] of tops)
    pen.fillRect(x * CELL + 30, -(y + 1) * CELL, 40, -Math.max(0, drop - y) * CELL);
}

/** Shows a sprite for a moment, in which it rises so many cells and fades. */
function flash(
  sprite: Sprite,
  [x, y]: Cell,
  rise: number,
  duration: number,
  opacities: readonly number[],
): void {
  const step = rise / (opacities.length - 1);
  const poses = opacities.map((opacity, n): Pose => ({ at: [x, y + n * step], opacity }));
  sprite.play(poses, { duration, easing: "ease-out" });
}

/** What a view's events look like. Each is painted once, and then fades by itself. */
export class Effects {
  readonly sprites: readonly [streak: Sprite, dust: Sprite, points: Sprite];
  readonly #size: WallSize;
  #latest: { readonly view: DrystoneView; readonly from: number } | undefined;

  constructor(box: HTMLElement, size: WallSize) {
    this.#size = size;
    this.sprites = [
      new Sprite(box, [LONGEST_STONE, size.rows + HEADROOM], [0, 0]),
      new Sprite(box, [size.columns, LONGEST_STONE - 1]),
      new Sprite(box, [POINTS_WIDTH, 1]),
    ];
  }

  /** `from` is the row at which the stone was last drawn. */
  show(view: DrystoneView, from: number): void {
    this.#latest = { view, from };
    later(this.#raiseDust);
    later(this.#floatPoints);
  }

  stop(): void {
    this.#latest = undefined;
    for (const sprite of this.sprites) sprite.hide();
  }

  readonly #raiseDust = (): void => {
    if (!this.#latest) return;
    for (const event of this.#latest.view.events) {
      if (event.type === "mortar") this.#dust(event.cells, "#fff");
      if (event.type !== "set") continue;
      this.#streak(event.cells, this.#latest.from);
      this.#dust(event.cells, "#f6ead0");
    }
  };

  readonly #floatPoints = (): void => {
    const view = this.#latest?.view;
    const set = view?.events.find((event) => event.type === "set");
    if (view && set && set.points > 0)
      this.#points(set.points, middleOf(set.cells), 70 + 36 * sunkRows(view).length);
  };

  #streak(cells: readonly Cell[], from: number): void {
    const [streak] = this.sprites;
    const { corner, shape } = cornered(cells);
    const drop = from - corner[1];
    if (drop < 1) return;
    streak.paint(`${shape} ${drop}`, (pen) => drawStreak(pen, shape, drop));
    flash(streak, corner, 0, 160, [0.5, 0]);
  }

  #dust(cells: readonly Cell[], colour: string): void {
    const [, dust] = this.sprites;
    const { corner, shape } = cornered(cells);
    dust.paint(`${shape} ${colour}`, (pen) => drawDust(pen, shape, colour));
    flash(dust, corner, 0.35, 380, [0.9, 0]);
  }

  /** They float up from a place, and stay between the posts. */
  #points(points: number, [x, y]: Cell, height: number): void {
    const [, , words] = this.sprites;
    const text = `+${numeral(points)}`;
    words.paint(`${text} ${height}`, (pen) =>
      write(pen, text, [(POINTS_WIDTH * CELL) / 2, 0], height, "#fff", "#1b1740"),
    );
    // A figure is about 0.6 of its height wide.
    const half = (0.3 * text.length * height) / CELL;
    const left = Math.min(Math.max(x, half), this.#size.columns - half) - POINTS_WIDTH / 2;
    const up = Math.min(y, this.#size.rows);
    flash(words, [left, up], 0.8, 400 + 3 * height, [1, 1, 1, 1, 1, 0]);
  }
}
