import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Cell } from "../../../games/drystone/types.ts";
import { CELL, type Shape } from "./shape.ts";

interface DrawingProps {
  readonly art: readonly Shape[];
  /** The cell at the art's origin. */
  readonly at?: Cell;
}

/** Art as SVG. */
export function Drawing({ art, at: [x, y] = [0, 0] }: DrawingProps): JSX.Element {
  const id = useId();
  return (
    <g
      transform={`translate(${x * CELL} ${-y * CELL})`}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {art.map(({ d, fill = "none", stroke, width, dash, clip }, index) => (
        <>
          {clip && (
            <clipPath id={`${id}-${index}`}>
              <path d={clip} />
            </clipPath>
          )}
          <path
            d={d}
            fill={fill}
            stroke={stroke}
            stroke-width={width}
            stroke-dasharray={dash}
            clip-path={clip && `url(#${id}-${index})`}
          />
        </>
      ))}
    </g>
  );
}
