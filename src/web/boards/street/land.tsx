import type { JSX } from "preact";
import { memo } from "../../shell/memo.tsx";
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

/** The scale that stretches what is drawn in hundredths of the stage. */
const stretched = ({ width, height }: Layout): string => `scale(${width / 100} ${height / 100})`;

/** How far across the snowman stands, in hundredths: low on the hill, and clear of the numbers. */
function snowmanAt(layout: Layout): number {
  if (layout.isWinding) return 91;
  const across = (house: number): number => (100 * plotOf(layout, house).x) / layout.width;
  const last = across(layout.plots.length);
  return last < 78 ? 86 : (last + across(layout.plots.length - 1)) / 2;
}

/** The moon, the hills and the road. */
export const Land = memo(({ layout }: { layout: Layout }): JSX.Element => {
  const { width, height, moon, plots, houseWidth } = layout;
  const { ridge, slopes, pines } = layout.isWinding ? WINDING : STRAIGHT;
  const road = layout.road(0, plots.length + 1);
  const standing = ([x, y]: readonly [number, number], scale: number): string =>
    `${placed({ x: (x * width) / 100, y: (y * height) / 100 }, (houseWidth * scale) / 100)}translate(-25 -80)`;
  return (
    <svg class="moth-layer moth-land" aria-hidden="true">
      <g transform={placed(moon, moon.radius / 80)}>
        <Moon />
      </g>
      <g transform={stretched(layout)}>
        <path d={ridge} fill="#4b4699" />
        {slopes.map((slope) => (
          <path key={slope} d={slope} fill="url(#moth-snow)" />
        ))}
        <path class="moth-kerb" d={road} />
        <path class="moth-road" d={road} />
      </g>
      {pines.map((pine) => (
        <g key={pine.join()} transform={standing(pine, 1)}>
          <Pine />
        </g>
      ))}
      <g transform={standing([snowmanAt(layout), 99], 0.62)}>
        <Snowman />
      </g>
    </svg>
  );
});

/** Lights along the stretch of road that holds these houses. */
export function RoadLights({ layout, houses }: { layout: Layout; houses: number[] }): JSX.Element {
  const road = layout.road(Math.min(...houses), Math.max(...houses));
  return (
    <svg class="moth-layer moth-land moth-appear" aria-hidden="true">
      <path class="moth-road-lights" d={road} transform={stretched(layout)} />
    </svg>
  );
}
