import type { JSX } from "preact";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { useAdvice } from "../shell/advice.ts";
import { cornered } from "./art/cells.ts";
import { Drawing } from "./art/drawing.tsx";
import { outline } from "./art/outline.ts";
import { CELL } from "./art/shape.ts";
import { JOINT, stoneArt } from "./art/stone.ts";
import { piecesOf } from "./canvas/pieces.ts";
import { sizeOf } from "./canvas/size.ts";
import { HintMarks, viewBoxOf } from "./hint-marks.tsx";
import "./position.css";

export function Position({ view }: { view: DrystoneView }): JSX.Element {
  const advice = useAdvice();
  const size = sizeOf(view);
  const set = piecesOf(view);
  const inPlay = view.stone
    ? [{ mark: view.stone.type, cells: view.stone.cells, seed: view.stones + 1 }]
    : [];
  const filled = set.flatMap(({ cells }) => cells);
  const [width, height] = [size.columns * CELL, size.rows * CELL];
  return (
    <div class="wall-position">
      <div>
        <svg viewBox={viewBoxOf(size)} aria-hidden="true">
          <rect y={-height} width={width} height={height} />
          <path class="wall-frame" d={`M-20 ${-height}V20H${width + 20}V${-height}`} />
          <path d={outline(filled, 0, 16)} fill={JOINT} />
          {[...set, ...inPlay].map(({ mark, cells, seed }) => {
            const { corner, shape } = cornered(cells);
            return <Drawing key={`${cells}`} art={stoneArt(mark, shape, seed)} at={corner} />;
          })}
        </svg>
        {advice && <HintMarks {...advice} size={size} />}
      </div>
    </div>
  );
}
