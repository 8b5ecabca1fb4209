import type { RevealEvent } from "../../games/tinselmoth/types.ts";
import { type Layout, near, type Point } from "./layout.ts";
import { ATTIC, landingOf } from "./places.ts";

/** Where he is at each moment, from 0 at the start to 1 at the end. */
export type Flight = (progress: number) => Point;

const HEADER_HEIGHT = 56;

/** A Bézier curve, which he flies slowly at both ends. */
function swoop(layout: Layout, from: Point, to: Point, lift: number): Flight {
  const middle = layout.width / 2;
  // Over a straight street the header hangs in the sky, and on its left the score, lower still.
  const isUnderScore = Math.min(from.x, to.x) < middle * 0.7;
  const ceiling = isUnderScore ? layout.height * 0.36 : HEADER_HEIGHT;
  const top = Math.max(layout.isWinding ? 0 : ceiling, Math.min(from.y, to.y) - lift);
  // A steep dive bows to the side that has room, or it would be a plain line down the page.
  const isSteep = Math.abs(to.x - from.x) < Math.abs(to.y - from.y) / 2;
  const bow = isSteep ? lift * (to.x < middle ? 2.4 : -2.4) : 0;
  const leaving = { x: (from.x * 2 + to.x) / 3 + bow, y: top };
  const arriving = { x: to.x + bow / 2, y: isSteep ? (top + to.y) / 2 : top };
  return (progress) => {
    const done = progress - Math.sin(2 * Math.PI * progress) / 10;
    const left = 1 - done;
    const along = (axis: keyof Point): number =>
      left ** 3 * from[axis] +
      3 * left * done * (left * leaving[axis] + done * arriving[axis]) +
      done ** 3 * to[axis];
    return { x: along("x"), y: along("y") };
  };
}

/** From his perch to the house that he aimed at, and on to another if he switched. */
export function flightOf(layout: Layout, reveal: RevealEvent): Flight {
  const { perch, houseWidth } = layout;
  const end = landingOf(layout, reveal);
  if (reveal.aimed === reveal.target) return swoop(layout, perch, end, houseWidth * 0.5);
  const turn = near(layout, reveal.aimed, 0, ATTIC);
  const first = swoop(layout, perch, turn, houseWidth * 0.5);
  const second = swoop(layout, turn, end, houseWidth * 0.6);
  return (progress) => (progress < 0.5 ? first(2 * progress) : second(2 * progress - 1));
}
