import type { Cell, DrystoneView } from "../../../games/drystone/types.ts";
import { cornered, middleOf } from "../art/cells.ts";
import { CELL } from "../art/shape.ts";
import { bobArt, crossArt, landingArt, lineArt, tickArt } from "../art/stone.ts";
import { type Pen, paint, write } from "./pen.ts";
import { LONGEST_STONE } from "./size.ts";
import { Sprite } from "./sprite.ts";
import type { Stamps } from "./stamps.ts";

/** In cells: from the tip of the bob to its line. */
const BOB = 0.7;

/** In cells. Any closer to its landing, the stone would hide the bob. */
const SHORTEST_PLUMB = 1.3;

/** The longest row of a landing, and the lowest of those: where a word fits best. */
function roomiestRow(cells: readonly Cell[]): Cell[] {
  const rows = cells.map(([, y]) => cells.filter((cell) => cell[1] === y));
  return rows.reduce((best, row) => (row.length > best.length ? row : best));
}

/** A tick or a cross, and the word too where there is room for it. */
function drawVerdict(pen: Pen, landing: readonly Cell[], isSnug: boolean): void {
  const row = roomiestRow(landing);
  const [x, y] = middleOf(row);
  const hasRoom = row.length > 1;
  const [markArt, word] = isSnug ? [tickArt, "Snug"] : [crossArt, "Gap"];
  paint(pen, markArt(x * CELL - (hasRoom ? 54 : 0), -y * CELL, hasRoom ? 0.7 : 1));
  if (hasRoom) write(pen, word, [x * CELL + 26, -y * CELL + 14], 46, "#1b1740");
}

/** The stone in play, its landing, and the plumb line between them. */
export class Aim {
  readonly sprites: readonly [landing: Sprite, line: Sprite, bob: Sprite, stone: Sprite];
  readonly #stamps: Stamps;

  constructor(box: HTMLElement, stamps: Stamps) {
    this.#stamps = stamps;
    this.sprites = [
      new Sprite(box, [LONGEST_STONE, LONGEST_STONE], [0, 0]),
      new Sprite(box, [1, 1], [0, 0]),
      new Sprite(box, [1, 1], [0, 0]),
      new Sprite(box, [LONGEST_STONE, LONGEST_STONE]),
    ];
  }

  /** `at` is the stone's corner, which is between cells while it glides. */
  draw({ stone, snug, stones }: DrystoneView, at: Cell, showsLanding: boolean): void {
    const [landing, , , inPlay] = this.sprites;
    if (!stone || !showsLanding) for (const sprite of this.sprites) sprite.hide();
    if (!stone) return;
    const seed = stones + 1;
    const { corner, shape } = cornered(stone.landing);
    const name = `${stone.type} ${seed} ${shape}`;
    inPlay.paint(name, (pen) =>
      this.#stamps.stampStone(pen, { mark: stone.type, cells: shape, seed }),
    );
    inPlay.show(at);
    if (!showsLanding) return;

    landing.paint(`${name} ${snug}`, (pen) => {
      paint(pen, landingArt(shape, seed, snug));
      drawVerdict(pen, shape, snug);
    });
    landing.show(corner);
    this.#hangPlumb(shape, at, corner[1]);
  }

  /** From the stone with its corner `at`, down to its landing on the row `floor`. */
  #hangPlumb(shape: readonly Cell[], at: Cell, floor: number): void {
    const [, line, bob] = this.sprites;
    const column = Math.floor(middleOf(shape)[0]);
    const heights = shape.filter(([x]) => x === column).map(([, y]) => y);
    const hook = at[1] + Math.min(...heights) + 0.5;
    const tip = floor + Math.max(...heights) + 1;
    if (hook - tip < SHORTEST_PLUMB) {
      line.hide();
      bob.hide();
      return;
    }
    // One cell of line is stretched, so that a falling stone paints nothing.
    line.paint("line", (pen) => paint(pen, lineArt(CELL / 2, -CELL, 0)));
    line.show([at[0] + column, tip + BOB], hook - tip - BOB);
    bob.paint("bob", (pen) => paint(pen, bobArt(CELL / 2, -3)));
    bob.show([at[0] + column, tip]);
  }
}
