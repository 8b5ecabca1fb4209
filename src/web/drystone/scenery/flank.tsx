import type { JSX } from "preact";
import { noise, times } from "../art/shape.ts";
import { TUFT } from "../art/trimmings.ts";

const GREYS = ["#cbc7b0", "#b9baa6", "#d9d2b9"];

/** Where the wall dwindles to nothing. */
const HORIZON = 3000;

function cobble(x: number, y: number, width: number, height: number): string {
  const [across, down] = [width / 2, height / 2];
  const top = `c0 ${-down} 0 ${-down} ${across} ${-down}s${across} 0 ${across} ${down}`;
  return `M${x} ${y}${top}s0 ${down} ${-across} ${down}s${-across} 0 ${-across} ${-down}`;
}

/** Each stretch of wall is five courses and three cope stones, smaller than the stretch before. */
const COBBLES = times(46, (stretch) => {
  const size = 0.96 ** stretch;
  const place = (x: number, y: number, width: number, height: number): string =>
    cobble((1 - size) * HORIZON + x * size, y * size, width * size, height * size);
  return [
    ...times(5, (course) => place((course % 2) * 60 - 10, -100 - course * 54, 112, 47)),
    ...times(3, (cope) => place(cope * 40, -378 - noise(stretch, cope) * 10, 36, 72)),
  ];
}).flat();

const MEADOW = times(16, (n) => `M${750 + noise(n, 5) * 1300} ${100 + noise(n, 6) * 420}${TUFT}`);

/** The finished field wall and the turf that run off from one post. */
export function Flank({ side }: { side: "left" | "right" }): JSX.Element {
  return (
    <svg class={`flank ${side}`} viewBox="0 -1500 900 1500" aria-hidden="true">
      <g transform={`skewY(${side === "left" ? -15 : -18})translate(20 120)`}>
        <path d="M-10 0V-390L2540-60V0" fill="#94967e" />
        {GREYS.map((grey, index) => (
          <path
            key={grey}
            d={COBBLES.filter((_, n) => Math.floor(noise(n, 2) * GREYS.length) === index).join("")}
            fill={grey}
          />
        ))}
        <path class="turf" d="M-900 900-20-120 2540-24H9000V4000H-900" />
        <path class="tufts" d={MEADOW.join("")} />
      </g>
    </svg>
  );
}
