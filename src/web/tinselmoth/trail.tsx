import type { JSX } from "preact";
import { memo } from "../shell/memo.tsx";
import type { Flight } from "./flight.ts";
import type { Layout, Point } from "./layout.ts";

/** The trail comes in stretches, each fading in as he passes, since a growing line is painted anew. */
const STRETCHES = 6;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const bead = ({ x, y }: Point, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0`;
const twinkle = ({ x, y }: Point, size: number): string =>
  `M${x} ${y - size}q0 ${size} ${size} ${size}q-${size} 0-${size} ${size}q0-${size}-${size}-${size}q${size} 0 ${size}-${size}`;

/** Two paths: beads of gold along his way, and twinkles scattered around them. */
function glitterOf({ houseWidth, moon }: Layout, flight: Flight, stretch: number): string[] {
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

interface TrailProps {
  readonly layout: Layout;
  readonly flight?: Flight;
  readonly milliseconds: number;
}

/** The glitter that shows where he flew. */
export const Trail = memo(
  ({ layout, flight, milliseconds }: TrailProps): JSX.Element => (
    <>
      {Array.from({ length: STRETCHES }, (_, stretch) => {
        const [beads, twinkles] = flight ? glitterOf(layout, flight, stretch) : [];
        // All run for the whole flight, as one that starts or ends on its own wakes the main thread.
        const [from, to] = [0.4, 1].map((share) => (100 * (stretch + share)) / STRETCHES);
        const style = {
          animationDuration: `${milliseconds}ms`,
          animationTimingFunction: `linear(0 ${from}%,1 ${to}%)`,
        };
        return (
          <svg key={stretch} class="moth-glitter" style={style} aria-hidden="true">
            <path class="moth-beads" d={beads} />
            <path class="moth-twinkles" d={twinkles} />
          </svg>
        );
      })}
    </>
  ),
);
