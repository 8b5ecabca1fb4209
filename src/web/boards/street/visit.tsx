// What a round brings to the street: a signpost, lanterns, the moth's flight and what he found.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Signpost, StreetMarks, Visit } from "../../../boards/marks.ts";
import { memo } from "../../shell/memo.tsx";
import { Deferred } from "../deferred.tsx";
import { DazzledFace } from "./art/caught-moth.tsx";
import { GreedyFace, MOTH_BOX } from "./art/moth.tsx";
import { Body, Wings } from "./art/moth-body.tsx";
import { ClueSign, Post, Present } from "./art/props.tsx";
import { type Flight, flightOf, flightTime, glitterOf, STRETCHES } from "./flight.ts";
import { cssAt, type Layout, near, type Point } from "./layout.ts";
import {
  ATTIC,
  captionsOf,
  MOTH_WIDTH,
  POST_OFFSET,
  postSide,
  presentAt,
  signpostOf,
} from "./places.ts";
import "./visit.css";

/** Art that pops up with its origin `at` a point. Being a separate picture, it repaints nothing. */
function Sprite(props: { at: Point; transform: string; children: ComponentChildren }): JSX.Element {
  return (
    <svg class="moth-sprite" style={cssAt(props.at)} aria-hidden="true">
      <g transform={props.transform}>{props.children}</g>
    </svg>
  );
}

export function SignpostSprite(props: { layout: Layout; signpost: Signpost }): JSX.Element {
  const { foot, scale, points } = signpostOf(props.layout, props.signpost);
  return (
    <Sprite at={foot} transform={`scale(${scale})`}>
      <ClueSign answer={props.signpost.answer} points={points} />
    </Sprite>
  );
}

export function Lanterns({ layout, houses }: { layout: Layout; houses: number[] }): JSX.Element[] {
  const unit = layout.houseWidth / 100;
  return houses.map((house) => {
    const side = postSide(layout, house);
    const foot = near(layout, house, side * POST_OFFSET, 2);
    return (
      <Sprite key={house} at={foot} transform={`scale(${-side * unit} ${unit})`}>
        <Post />
      </Sprite>
    );
  });
}

/** What is known once he has landed: whether he switched, the presents and the points. */
function Findings({ layout, visit }: { layout: Layout; visit: Visit }): JSX.Element {
  const { aimed, target, presents, guarded } = visit;
  const unit = layout.houseWidth / 100;
  return (
    <>
      {aimed !== target && (
        <Sprite at={near(layout, aimed, 0, ATTIC)} transform={`scale(${unit})`}>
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
          transform={`scale(${unit * (guarded.includes(house) ? 1 : 0.8)})rotate(8)`}
        >
          <Present />
        </Sprite>
      ))}
      {captionsOf(layout, visit).map((caption) => (
        <b
          key={`${caption.x} ${caption.y}`}
          class={caption.isLoud ? "moth-caption moth-loud" : "moth-caption"}
          style={{ ...cssAt(caption), fontSize: `${caption.height}px` }}
          aria-hidden="true"
        >
          {caption.text}
        </b>
      ))}
    </>
  );
}

/** The glitter where he flew. Its stretches fade in one by one, as a growing line would repaint. */
const Trail = memo(({ layout, flight, time }: { layout: Layout; flight: Flight; time: number }) =>
  Array.from({ length: STRETCHES }, (_, stretch) => {
    const [beads, twinkles] = glitterOf(layout, flight, stretch);
    // Every fade lasts the whole flight, because each start or end of one wakes the main thread.
    const [from, to] = [0.4, 1].map((share) => (100 * (stretch + share)) / STRETCHES);
    const style = `animation-duration:${time}ms;animation-timing-function:linear(0 ${from}%,1 ${to}%)`;
    return (
      <svg key={stretch} class="moth-glitter" style={style} aria-hidden="true">
        <path class="moth-beads" d={beads} />
        <path class="moth-twinkles" d={twinkles} />
      </svg>
    );
  }),
);

/** The flying moth. Each part is a separate picture, painted before a tap needs it. */
const Puppet = memo(() => (
  <div class="moth-puppet">
    {Object.entries({ wings: Wings, body: Body, greedy: GreedyFace, dazzled: DazzledFace }).map(
      ([name, Part]) => (
        <svg key={name} class={`moth-puppet-${name}`} viewBox={MOTH_BOX} aria-hidden="true">
          <Part />
        </svg>
      ),
    )}
  </div>
));

/** The flight is animated in straight steps, because only the main thread could follow a curve. */
const FLIGHT_STEPS = 24;

interface VisitProps {
  readonly layout: Layout;
  /** Without a visit, the moth waits out of sight. */
  readonly marks: StreetMarks;
  readonly isFlying: boolean;
  /** Drawn over the glitter and under the moth. */
  readonly children: ComponentChildren;
}

export function VisitSprites({ layout, marks, isFlying, children }: VisitProps): JSX.Element {
  const { visit } = marks;
  const flier = useRef<HTMLDivElement>(null);
  const flight = useMemo(
    () => visit && flightOf(layout, visit),
    [layout, visit?.aimed, visit?.target, visit?.isCaught],
  );
  const time = flightTime(visit);
  const width = (layout.houseWidth * MOTH_WIDTH) / 100;
  const landedPose = visit?.isCaught ? "dazzled" : "gloating";
  const pose = isFlying ? "flying" : landedPose;

  function transformAt(progress: number): string {
    const { x, y } = flight?.(progress) ?? layout.perch;
    const scale = progress + ((1 - progress) * layout.perch.width) / width;
    return `translate(${x - width / 2}px,${y - width / 2}px)scale(${scale})`;
  }

  useLayoutEffect(() => {
    if (!isFlying) return undefined;
    const steps = Array.from({ length: FLIGHT_STEPS + 1 }, (_, step) => step / FLIGHT_STEPS);
    const flying = flier.current?.animate({ transform: steps.map(transformAt) }, time);
    return () => flying?.cancel();
  }, [isFlying, flight]);

  return (
    <>
      <Deferred marks={marks}>
        <div class={isFlying ? "moth-falling" : ""}>
          {flight && <Trail layout={layout} flight={flight} time={time} />}
        </div>
      </Deferred>
      {children}
      <div
        ref={flier}
        class={`moth-flier moth-${visit ? pose : "away"}`}
        style={{ width: `${width}px`, height: `${width}px`, transform: transformAt(1) }}
      >
        <Puppet />
      </div>
      {visit && !isFlying && <Findings layout={layout} visit={visit} />}
    </>
  );
}
