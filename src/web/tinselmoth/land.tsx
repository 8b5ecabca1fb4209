import type { JSX } from "preact";
import { Moon, Pine, Snowman } from "./art/props.tsx";
import { type Layout, placed, plotOf } from "./layout.ts";

const WINDING = {
  ridge: "M0 32Q12 26 30 32T100 22V60H0",
  slopes: [
    "M0 39Q20 33 50 34T100 30V75H0",
    "M0 57Q26 49 52 56T100 55V99H0",
    "M0 82Q20 77 46 82T100 76v25H0",
  ],
  pines: [
    [4, 40],
    [13, 38],
    [92, 57],
    [99, 61],
    [2, 80],
  ],
} as const;

const STRAIGHT = {
  ridge: "M0 62Q10 50 24 60T56 54 100 42V90H0",
  slopes: ["M0 78Q50 68 100 63v38H0", "M30 101Q66 86 100 89v12"],
  pines: [
    [1, 79],
    [99, 65],
    [98, 102],
    [94, 105],
  ],
} as const;

/** The moon, the hills and the road. `lit` is the stretch between two houses that a Clue points to. */
export function Land({
  layout,
  lit,
}: {
  layout: Layout;
  lit: readonly [number, number] | null;
}): JSX.Element {
  const { width, height, perch, plots, houseWidth } = layout;
  const { ridge, slopes, pines } = layout.isWinding ? WINDING : STRAIGHT;
  const road = layout.road(0, plots.length + 1);
  // On the straight road he stands between the last two houses, clear of their numbers.
  const lastGap = (plotOf(layout, plots.length).x + plotOf(layout, plots.length - 1).x) / 2;
  const snowman = [layout.isWinding ? 91 : (100 * lastGap) / width, 99] as const;
  const standing = ([x, y]: readonly [number, number], scale: number): string =>
    `${placed({ x: (x * width) / 100, y: (y * height) / 100 }, (houseWidth * scale) / 100)}translate(-25 -80)`;
  return (
    <svg class="moth-layer moth-land" aria-hidden="true">
      <g transform={`${placed(perch, perch.width / 260)}translate(-44 -14)`}>
        <Moon />
      </g>
      <g transform={`scale(${width / 100} ${height / 100})`}>
        <path d={ridge} fill="#4b4699" />
        {slopes.map((slope) => (
          <path key={slope} d={slope} fill="url(#moth-snow)" />
        ))}
        <path class="moth-kerb" d={road} />
        <path class="moth-road" d={road} />
        {lit && <path class="moth-road-lights" d={layout.road(...lit)} />}
      </g>
      {pines.map((pine) => (
        <g key={pine.join()} transform={standing(pine, 1)}>
          <Pine />
        </g>
      ))}
      <g transform={standing(snowman, 0.62)}>
        <Snowman />
      </g>
    </svg>
  );
}
