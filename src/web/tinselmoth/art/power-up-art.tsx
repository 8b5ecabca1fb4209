import type { JSX } from "preact";
import type { PowerUp } from "../../../games/tinselmoth/types.ts";
import { memo } from "../../shell/memo.tsx";
import { OUTLINE } from "./paints.tsx";
import { Lantern, Spark } from "./props.tsx";

/** The picture on a power-up's card, in a box of 84 by 48. */
export const PowerUpArt = memo(
  ({ item }: { item: PowerUp }): JSX.Element =>
    item === "clue" ? (
      <g>
        <rect width="84" height="48" rx="9" fill="#17809f" />
        <path d="M48 30l14 11" stroke="#ffcd45" stroke-width="7" />
        <circle cx="38" cy="22" r="14" fill={OUTLINE} stroke="#ffcd45" stroke-width="4" />
        <g transform="translate(38 22)" fill="#fff">
          <Spark />
        </g>
      </g>
    ) : (
      <g>
        <rect width="84" height="48" rx="9" fill="#5b3fb8" />
        <g transform="translate(25 26)scale(.8)">
          <Lantern />
        </g>
        <g transform="translate(59 26)scale(.8)">
          <Lantern />
        </g>
      </g>
    ),
);
