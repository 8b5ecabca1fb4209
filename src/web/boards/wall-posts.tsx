import type { JSX } from "preact";
import { HEADROOM, type WallMarks } from "../../boards/wall.ts";
import { CELL, noise, TUFT, times } from "./wall-geometry.ts";

const LEAF = "M0 0c-30-4-30-34 0-54 30 20 30 50 0 54";

interface PostProps {
  readonly rows: number;
  readonly leaves: number;
}

/** The left post. Its ivy leans outward, to leave the wall in sight. */
function Post({ rows, leaves }: PostProps): JSX.Element {
  const height = (rows + HEADROOM) * CELL + 10;
  const grain = times(
    Math.floor(rows / 3),
    (n) => `M${-33 - (n % 2) * 4} ${-90 - n * 330}v${-120 - noise(n, 7) * 130}`,
  );
  return (
    <>
      <path
        d={`M-55 30l8-${height / 2}-3-${height / 2 + 30}H-5V30z`}
        fill="#b98350"
        stroke="#54371f"
        stroke-width="6"
      />
      <path d={`M-17 20V${-height}`} stroke="#d8a76c" stroke-width="9" />
      <path d={grain.join("")} stroke="#8a5a34" stroke-width="5" />
      <path
        class="string"
        d={`M-51 ${-rows * CELL - 9}l47 4m-47 10l47 4`}
        stroke="#d9483b"
        stroke-width="10"
      />
      <g class="ivy">
        <path
          d={`M-36 30q-30-66 0-132${"t0-132".repeat(Math.max(0, leaves / 2 - 1))}`}
          fill="none"
        />
        {times(leaves, (n) => (
          <path d={LEAF} transform={`translate(-40 ${-40 - n * 66})rotate(${n % 2 ? 18 : -58})`} />
        ))}
      </g>
      <path class="sod" d={`M-70 40${TUFT}`} />
    </>
  );
}

/** The posts, the string that the wall must stay under, the plank, and the earth at their feet. */
export function Posts({ rows, columns }: Pick<WallMarks, "rows" | "columns">): JSX.Element {
  const width = columns * CELL;
  const top = -(rows + HEADROOM) * CELL;
  return (
    <svg class="posts" viewBox={`${-CELL} ${top} ${width + 2 * CELL} ${-top}`} aria-hidden="true">
      <path
        d={`M-70 30Q-50-4 0-2H${width}q50-2 70 32${"q-50 14-100 0".repeat(columns)}z`}
        fill="#7a5533"
      />
      <path class="string" d={`M0 ${-rows * CELL}H${width}`} stroke="#d9483b" stroke-width="6" />
      <Post rows={rows} leaves={2 * Math.round(rows * 0.4)} />
      <g transform={`translate(${width})scale(-1 1)`}>
        <Post rows={rows} leaves={2 * Math.round(rows * 0.27)} />
      </g>
      <g transform={`translate(0 ${top - 44})`} stroke="#54371f">
        <rect x="-84" width={width + 168} height="44" rx="12" fill="#d8a76c" stroke-width="6" />
        <path
          d={`M40 20h${width * 0.27}m${width * 0.22} 5h${width * 0.37}`}
          stroke="#b98350"
          stroke-width="5"
        />
        <path d={`M-27 22h.1M${width + 27} 22h.1`} stroke-width="13" />
      </g>
    </svg>
  );
}
