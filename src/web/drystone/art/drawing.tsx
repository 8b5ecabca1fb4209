import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Cell } from "../../../games/drystone/types.ts";
import { cellsOf, cornered } from "./cells.ts";
import { outline } from "./outline.ts";
import { CELL, type Shape } from "./shape.ts";
import { JOINT, stoneArt } from "./stone.ts";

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

/** A still wall. Each letter of the picture, from `a` on, is a stone; `marks` gives their kinds. */
export function StillWall({ picture, marks }: { picture: string; marks: string }): JSX.Element {
  const letters = "abcdefghijklmnop".slice(0, marks.length);
  return (
    <>
      <path d={outline(cellsOf(picture, letters), 0, 16)} fill={JOINT} />
      {[...marks].map((mark, index) => {
        const { corner, shape } = cornered(cellsOf(picture, letters.charAt(index)));
        return <Drawing key={index} art={stoneArt(mark, shape, index + 1)} at={corner} />;
      })}
    </>
  );
}
