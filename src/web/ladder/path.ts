// Where the steps of a ladder stand: a path that winds up from the bottom of a tall picture.
import type { ComponentType } from "preact";
import { LADDER_STEPS } from "../../games/puzzle.ts";

export type Point = readonly [x: number, y: number];

/** Three steps cross the picture, and the fourth turns the corner. */
const STRETCH: readonly Point[] = [
  [98, 0],
  [180, 2],
  [262, 14],
  [314, 74],
];
const STRETCH_RISE = 134;
const FOOT = 110;
const HEAD = 130;
const STRETCHES = Math.ceil(LADDER_STEPS / STRETCH.length);

export const WIDTH = 360;
export const HEIGHT = FOOT + STRETCHES * STRETCH_RISE + HEAD;

const levels = Array.from({ length: STRETCHES }, (_, level) => level);

function placed(level: number, [x, rise]: Point): Point {
  return [level % 2 ? WIDTH - x : x, HEIGHT - FOOT - level * STRETCH_RISE - rise];
}

/** The middle of each step, from the first. */
export const STEPS: readonly Point[] = levels
  .flatMap((level) => STRETCH.map((point) => placed(level, point)))
  .slice(0, LADDER_STEPS);

/** The foot of the free ground opposite each corner, from the bottom, for a piece of scenery. */
export const CLEARINGS: readonly Point[] = levels.map((level) => placed(level, [44, 44]));

/** A smooth line through the first steps, as the `d` of a path. Each tangent joins a step's neighbours. */
export function lineThrough(steps: number): string {
  const curves = STEPS.slice(0, steps).map(([x, y], index) => {
    const from = STEPS[index - 1];
    if (!from) return `M${x} ${y}`;
    const [[ax, ay], [bx, by], [cx, cy]] = [
      STEPS[index - 2] ?? from,
      from,
      STEPS[index + 1] ?? [x, y],
    ];
    return `C${[bx + (x - ax) / 6, by + (y - ay) / 6, x - (cx - bx) / 6, y - (cy - by) / 6, x, y].map(Math.round)}`;
  });
  return curves.join("");
}

/** What a world's `ladder-art.tsx` exports as `art`. */
export interface LadderArt {
  /** The class of the page, for the palette that `page.css` asks for. */
  readonly className: string;
  /** All that lies behind the path, in its units. It reaches far out to both sides. */
  readonly Scenery: ComponentType;
}
