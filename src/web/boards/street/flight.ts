// The curve that the moth flies, and the glitter that he leaves on it.
import type { Visit } from "../../../boards/marks.ts";
import { type Layout, near, type Point } from "./layout.ts";
import { ATTIC, landingOf } from "./places.ts";

/** Where he is at each moment, from 0 at the start to 1 at the end. */
export type Flight = (progress: number) => Point;

const HEADER_HEIGHT = 56;
const SWOOP_TIME = 400;

/** In milliseconds: a swoop to each house that he visits, and one for the player to take post. */
export function flightTime(visit?: Visit): number {
  return visit ? SWOOP_TIME * (visit.aimed === visit.target ? 2 : 3) : 0;
}

/** A Bézier curve, which he flies slowly at both ends. */
function swoop(layout: Layout, from: Point, to: Point, lift: number): Flight {
  const middle = layout.width / 2;
  // On a straight street he must stay below the header and, on the left, below the score.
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
export function flightOf(layout: Layout, visit: Visit): Flight {
  const { perch, houseWidth } = layout;
  const end = landingOf(layout, visit);
  if (visit.aimed === visit.target) return swoop(layout, perch, end, houseWidth * 0.5);
  const turn = near(layout, visit.aimed, 0, ATTIC);
  const first = swoop(layout, perch, turn, houseWidth * 0.5);
  const second = swoop(layout, turn, end, houseWidth * 0.6);
  return (progress) => (progress < 0.5 ? first(2 * progress) : second(2 * progress - 1));
}

/** The number of parts that the trail of glitter is drawn in. */
export const STRETCHES = 6;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const bead = ({ x, y }: Point, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0`;
const twinkle = ({ x, y }: Point, size: number): string =>
  `M${x} ${y - size}q0 ${size} ${size} ${size}q-${size} 0-${size} ${size}q0-${size}-${size}-${size}q${size} 0 ${size}-${size}`;

/** Two paths: beads of gold along his way, and twinkles scattered around them. */
export function glitterOf({ houseWidth, moon }: Layout, flight: Flight, stretch: number): string[] {
  const at = (share: number): Point => flight((stretch + share) / STRETCHES);
  const gap = Math.round(5 + houseWidth / 13);
  const count = Math.max(1, Math.round(distance(at(0), at(1)) / gap));
  const points = Array.from({ length: count }, (_, index) => at(index / count)).filter(
    (point) => distance(point, moon) > moon.radius + gap / 2,
  );
  const twinkles = points.map(({ x, y }, index) =>
    index === Math.floor(count / 2)
      ? twinkle({ x, y }, stretch % 2 ? gap : gap * 0.75)
      : twinkle({ x: x + Math.sin(y) * gap, y: y + Math.cos(x) * gap }, gap / 4),
  );
  return [points.map((point) => bead(point, gap / 4)).join(""), twinkles.join("")];
}
