import type { Cell, DrystoneView } from "../../../games/drystone/types.ts";
import { cornered, middleOf } from "../art/cells.ts";
import { CELL } from "../art/shape.ts";
import { landingArt, plumbArt, stoneArt, tickArt } from "../art/stone.ts";
import { HEADROOM, type WallSize } from "./layer.ts";
import { type Pen, paint, write } from "./pen.ts";
import { Sprite } from "./sprite.ts";

/** In cells. */
export const LONGEST_STONE = 3;

/** In cells. Any closer to its landing, the stone would hide the bob. */
const SHORTEST_PLUMB = 1.3;

/** The longest row of a landing, and the lowest of those: where a word fits best. */
function roomiestRow(cells: readonly Cell[]): Cell[] {
  const rows = cells.map(([, y]) => cells.filter((cell) => cell[1] === y));
  return rows.reduce((best, row) => (row.length > best.length ? row : best));
}

/** A tick, and the word too where there is room for it. */
function drawSnugMark(pen: Pen, landing: readonly Cell[]): void {
  const row = roomiestRow(landing);
  const [x, y] = middleOf(row);
  const hasRoom = row.length > 1;
  paint(pen, tickArt(x * CELL - (hasRoom ? 54 : 0), -y * CELL, hasRoom ? 0.7 : 1));
  if (hasRoom) write(pen, "Snug", [x * CELL + 26, -y * CELL + 14], 46, "#1b1740");
}

/** From the stone with its corner `at`, down to its landing on the row `floor`. */
function hangPlumb(plumb: Sprite, shape: readonly Cell[], at: Cell, floor: number): void {
  const column = Math.floor(middleOf(shape)[0]);
  const heights = shape.filter(([x]) => x === column).map(([, y]) => y);
  const hook = at[1] + Math.min(...heights) + 0.5;
  const tip = floor + Math.max(...heights) + 1;
  // Whole cells, so that a glide does not paint it in every frame. The stone hides the odd end.
  const length = Math.floor(hook - tip) + 0.5;
  plumb.paint(String(length), (pen) => paint(pen, plumbArt(0, -length * CELL, 0)));
  if (hook - tip < SHORTEST_PLUMB) plumb.hide();
  else plumb.show([at[0] + column + 0.5, tip]);
}

/** The stone in play, its landing, and the plumb line between them. */
export class Aim {
  readonly sprites: readonly [landing: Sprite, plumb: Sprite, stone: Sprite];

  constructor(box: HTMLElement, { rows }: WallSize) {
    this.sprites = [
      new Sprite(box, [LONGEST_STONE, LONGEST_STONE]),
      new Sprite(box, [0, rows + HEADROOM]),
      new Sprite(box, [LONGEST_STONE, LONGEST_STONE]),
    ];
  }

  /** `at` is the stone's corner, which is between cells while it glides. */
  draw({ stone, snug, stones }: DrystoneView, at: Cell, showsLanding: boolean): void {
    const [landing, plumb, inPlay] = this.sprites;
    if (!stone || !showsLanding) for (const sprite of this.sprites) sprite.hide();
    if (!stone) return;
    const seed = stones + 1;
    const { corner, shape } = cornered(stone.landing);
    const name = `${stone.type} ${seed} ${shape}`;
    inPlay.paint(name, (pen) => paint(pen, stoneArt(stone.type, shape, seed)));
    inPlay.show(at);
    if (!showsLanding) return;

    landing.paint(`${name} ${snug}`, (pen) => {
      paint(pen, landingArt(shape, seed, snug));
      if (snug) drawSnugMark(pen, shape);
    });
    landing.show(corner);
    hangPlumb(plumb, shape, at, corner[1]);
  }
}
