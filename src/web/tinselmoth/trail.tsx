import type { JSX } from "preact";
import type { Flight } from "./flight.ts";
import type { Layout, Point } from "./layout.ts";
import { memo } from "./memo.tsx";

/** The trail comes in stretches, each fading in as he passes, since a growing line is painted anew. */
const STRETCHES = 8;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const dot = (x: number, y: number): string => `M${Math.round(x)} ${Math.round(y)}h0`;
const twinkle = ({ x, y }: Point, size: number): string =>
  `M${x} ${y - size}q0 ${size} ${size} ${size}q-${size} 0-${size} ${size}q0-${size}-${size}-${size}q${size} 0 ${size}-${size}`;

/** Beads of gold, paler dust around them, and one twinkle. */
function glitterOf({ houseWidth, moon }: Layout, flight: Flight, stretch: number): string[] {
  const at = (share: number): Point => flight((stretch + share) / STRETCHES);
  const gap = 5 + houseWidth / 13;
  const count = Math.max(1, Math.round(distance(at(0), at(1)) / gap));
  const beads = Array.from({ length: count }, (_, bead) => at(bead / count)).filter(
    (bead) => distance(bead, moon) > moon.radius + gap / 2,
  );
  const dust = beads.map(({ x, y }) => dot(x + Math.sin(y) * gap, y + Math.cos(x) * gap));
  const middle = beads[Math.floor(count / 2)];
  return [
    beads.map(({ x, y }) => dot(x, y)).join(""),
    dust.join(""),
    middle ? twinkle(middle, Math.round(gap * (stretch % 2 ? 0.95 : 0.65))) : "",
  ];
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
        const [beads, dust, sparkle] = flight ? glitterOf(layout, flight, stretch) : [];
        // All run for the whole flight, as one that starts or ends on its own wakes the main thread.
        const [from, to] = [0.4, 1].map((share) => (100 * (stretch + share)) / STRETCHES);
        const style = {
          animationDuration: `${milliseconds}ms`,
          animationTimingFunction: `linear(0 ${from}%,1 ${to}%)`,
        };
        return (
          <svg key={stretch} class="moth-glitter" style={style} aria-hidden="true">
            <path class="moth-bead-rims" d={beads} />
            <path class="moth-beads" d={beads} />
            <path class="moth-dust" d={dust} />
            <path class="moth-twinkle" d={sparkle} />
          </svg>
        );
      })}
    </>
  ),
);
