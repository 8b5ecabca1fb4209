import type { JSX } from "preact";
import { POINTS } from "../../games/tinselmoth/street.ts";
import type { RevealEvent } from "../../games/tinselmoth/types.ts";
import { DazzledMoth } from "./art/caught-moth.tsx";
import { GreedyMoth } from "./art/moth.tsx";
import { Present } from "./art/props.tsx";
import { flightOf, isCaught } from "./flight.ts";
import { type Layout, near, type Point, placed, roomySide } from "./layout.ts";
import "./styles/outcome.css";

interface OutcomeProps {
  readonly layout: Layout;
  readonly reveal: RevealEvent;
}

interface CaptionProps {
  readonly layout: Layout;
  readonly at: Point;
  /** In hundredths of a house's width. */
  readonly size: number;
  readonly colour?: string;
  readonly children: string;
}

/** Words on the scene, which stay large enough to read and inside the stage. */
function Caption({ layout, at, size, colour = "#fff", children }: CaptionProps): JSX.Element {
  const pixels = Math.max(14, (size * layout.houseWidth) / 100);
  const margin = children.length * pixels * 0.3 + 4;
  const x = Math.max(margin, Math.min(layout.width - margin, at.x));
  return (
    <g transform={placed({ x, y: at.y }, 1)}>
      <text class="moth-caption moth-pop" font-size={pixels} fill={colour}>
        {children}
      </text>
    </g>
  );
}

function BonusPresent({ layout, reveal, house }: OutcomeProps & { house: number }): JSX.Element {
  const side = -roomySide(layout, house);
  const isGuarded = reveal.guarded.includes(house);
  return (
    <g>
      <g
        transform={`${placed(near(layout, house, side * 34, 16), layout.houseWidth / (isGuarded ? 105 : 140))}rotate(8)`}
      >
        <g class="moth-pop">
          <Present />
        </g>
      </g>
      {isGuarded && (
        <Caption
          layout={layout}
          at={near(layout, house, side * 36, 42)}
          size={20}
        >{`+${POINTS.present}`}</Caption>
      )}
    </g>
  );
}

/** What is known once he has landed: whether he switched, the presents and the points. */
function Findings({ layout, reveal }: OutcomeProps): JSX.Element {
  const { turn } = flightOf(layout, reveal);
  const { aimed, target } = reveal;
  return (
    <g>
      {turn && (
        <g>
          <circle class="moth-first-aim" r="21" transform={placed(turn, layout.houseWidth / 100)} />
          <Caption layout={layout} at={near(layout, aimed, 0, 70)} size={15}>
            Switched!
          </Caption>
        </g>
      )}
      {reveal.presents.map((house) => (
        <BonusPresent key={house} layout={layout} reveal={reveal} house={house} />
      ))}
      {isCaught(reveal) && (
        <Caption
          layout={layout}
          at={near(layout, target, roomySide(layout, target) * 128, 172)}
          size={32}
          colour="#ffcd45"
        >{`+${POINTS.catch}`}</Caption>
      )}
    </g>
  );
}

/** The story of a round: his trail of glitter, and the Tinselmoth on his way or at its end. */
export function Outcome({
  layout,
  reveal,
  isFlying,
  flightTime,
}: OutcomeProps & { isFlying: boolean; flightTime: number }): JSX.Element {
  const { path } = flightOf(layout, reveal);
  const width = layout.houseWidth * 1.35;
  const isDazzled = !isFlying && isCaught(reveal);
  const landed = isDazzled ? "dazzled" : "gloating";
  return (
    <div
      class="moth-layer moth-outcome"
      data-pose={isFlying ? "flying" : landed}
      style={{ "--flight": `${flightTime}ms`, "--shrink": layout.perch.width / width }}
    >
      <svg class="moth-layer" aria-hidden="true">
        <mask id="moth-flown" maskUnits="userSpaceOnUse">
          <path class="moth-flown" d={path} pathLength="1" />
        </mask>
        <g class="moth-trail" mask={isFlying ? "url(#moth-flown)" : undefined}>
          <path d={path} />
          <path d={path} />
          <path d={path} />
          <path d={path} />
        </g>
      </svg>
      <div class="moth-flier" style={{ width: `${width}px`, offsetPath: `path("${path}")` }}>
        <svg viewBox="-120 -120 240 240" aria-hidden="true">
          {isDazzled ? <DazzledMoth /> : <GreedyMoth />}
        </svg>
      </div>
      <svg class="moth-layer" aria-hidden="true">
        {!isFlying && <Findings layout={layout} reveal={reveal} />}
      </svg>
    </div>
  );
}
