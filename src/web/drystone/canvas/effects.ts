import type { Cell, DrystoneView } from "../../../games/drystone/types.ts";
import { numeral } from "../../../narration/figures.ts";
import { middleOf } from "../art/cells.ts";
import { CELL, noise } from "../art/shape.ts";
import type { Layer } from "./layer.ts";
import { sunkRows } from "./pieces.ts";

export interface Effect {
  readonly duration: number;
  /** Draws the moment between 0 and 1. */
  draw(progress: number): void;
}

const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

/** Puffs from under these cells. */
function dust({ pen }: Layer, cells: readonly Cell[], colour: string): Effect {
  const feet = cells.filter(([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] === y - 1));
  const [middle] = middleOf(cells);
  return {
    duration: 380,
    draw(progress): void {
      const spread = easeOut(progress);
      pen.globalAlpha = 0.9 * (1 - progress);
      pen.fillStyle = colour;
      for (const [x, y] of feet) {
        for (const across of [0, 0.35, 0.65, 1]) {
          const chance = noise(x + across, y);
          const drift = Math.sign(x + across - middle) * (25 + 45 * chance) * spread;
          const rise = 8 + 45 * noise(y, x + across) * spread;
          pen.beginPath();
          pen.arc(
            (x + across) * CELL + drift,
            -y * CELL - rise,
            8 + (10 + 14 * chance) * spread,
            0,
            7,
          );
          pen.fill();
        }
      }
      pen.globalAlpha = 1;
    },
  };
}

/** The rush of air behind a dropped stone, from the row `from`. */
function streak({ pen }: Layer, cells: readonly Cell[], from: number): Effect {
  const tops = cells.filter(([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] > y));
  return {
    duration: 160,
    draw(progress): void {
      pen.fillStyle = `rgb(255 255 255 / ${0.5 * (1 - progress)})`;
      for (const [x, y] of tops) {
        const length = Math.max(0, from - y) * (1 - easeOut(progress)) * CELL;
        pen.fillRect(x * CELL + 30, -(y + 1) * CELL, 40, -length);
      }
    },
  };
}

/** Words that float up from a place, and stay between the posts. */
function floating(layer: Layer, text: string, [x, y]: Cell, height: number): Effect {
  const { pen, size } = layer;
  const half = (pen.measureText(text).width * height) / CELL / 2;
  const across = Math.min(Math.max(x * CELL, half), size.columns * CELL - half);
  return {
    duration: 400 + 3 * height,
    draw(progress): void {
      const up = Math.min(y, size.rows) * CELL + 80 * easeOut(progress);
      pen.globalAlpha = Math.min(1, 4 * (1 - progress));
      layer.write(text, [across, -up], height, "#fff", "#1b1740");
      pen.globalAlpha = 1;
    },
  };
}

/** What a view's events look like. `from` is the row at which the stone was last drawn. */
export function effectsOf(layer: Layer, view: DrystoneView, from: number): Effect[] {
  return view.events.flatMap((event) => {
    if (event.type === "mortar") return [dust(layer, event.cells, "#fff")];
    if (event.type !== "set") return [];
    const landed = [streak(layer, event.cells, from), dust(layer, event.cells, "#f6ead0")];
    if (event.points === 0) return landed;
    const height = 70 + 36 * sunkRows(view).length;
    return [...landed, floating(layer, `+${numeral(event.points)}`, middleOf(event.cells), height)];
  });
}
