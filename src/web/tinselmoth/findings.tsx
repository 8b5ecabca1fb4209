import type { JSX } from "preact";
import type { RevealEvent } from "../../games/tinselmoth/types.ts";
import { memo } from "../shell/memo.tsx";
import { Present } from "./art/props.tsx";
import { type Layout, near } from "./layout.ts";
import { ATTIC, captionsOf, presentAt } from "./places.ts";
import { Sprite } from "./sprite.tsx";

interface FindingsProps {
  readonly layout: Layout;
  readonly reveal: RevealEvent;
}

/** What is known once he has landed: whether he switched, the presents and the points. */
export const Findings = memo(({ layout, reveal }: FindingsProps): JSX.Element => {
  const { aimed, target, presents, guarded } = reveal;
  const unit = layout.houseWidth / 100;
  return (
    <>
      {aimed !== target && (
        <Sprite at={near(layout, aimed, 0, ATTIC)} scale={unit}>
          <g fill="none" stroke-dasharray="0 11">
            <circle r="21" stroke="#1b1740" stroke-width="8.5" />
            <circle r="21" stroke="#ffcd45" stroke-width="5.5" />
          </g>
        </Sprite>
      )}
      {presents.map((house) => (
        <Sprite
          key={house}
          at={presentAt(layout, house)}
          scale={unit * (guarded.includes(house) ? 1 : 0.8)}
        >
          <g transform="rotate(8)">
            <Present />
          </g>
        </Sprite>
      ))}
      {captionsOf(layout, reveal).map(({ text, isLoud, x, y, height }) => (
        <b
          key={`${x} ${y}`}
          class={isLoud ? "moth-caption moth-loud" : "moth-caption"}
          style={{ left: `${x}px`, top: `${y}px`, fontSize: `${height}px` }}
          aria-hidden="true"
        >
          {text}
        </b>
      ))}
    </>
  );
});
