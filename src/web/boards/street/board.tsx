// The hill street, laid out for whatever room it is given.
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { StreetMarks } from "../../../boards/marks.ts";
import { letterOf } from "../../shell/keys.ts";
import { Deferred } from "../deferred.tsx";
import { type BoardProps, useKeys, useTargetGroup } from "../input.ts";
import { Paints } from "./art/paints.tsx";
import { House, Odds } from "./house.tsx";
import { Land, RoadLights } from "./land.tsx";
import { type Layout, layoutOf, plotOf, type Size } from "./layout.ts";
import { HoveringMoth, Wind } from "./sky.tsx";
import { Lanterns, SignpostSprite, VisitSprites } from "./visit.tsx";
import "./board.css";

/** Up is uphill, as Right is. */
const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  Home: -Infinity,
  End: Infinity,
};

/** The size of an element, kept up to date. It is null until the element takes up room. */
function useSize(element: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    function measure(): void {
      const { clientWidth: width = 0, clientHeight: height = 0 } = element.current ?? {};
      if (width > 0 && height > 0) setSize({ width, height });
    }
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

function Scene(props: BoardProps<StreetMarks> & { layout: Layout }): JSX.Element {
  const { marks, layout, advice, awaited = [], canPick, onPick } = props;
  const { houses, signpost, offersLantern } = marks;
  const group = useTargetGroup<HTMLFieldSetElement>(onPick, (from, key) => {
    const step = STEPS[key];
    return step ? String(Math.max(1, Math.min(houses.length, Number(from) + step))) : undefined;
  });
  useKeys((event) => {
    const house = houses.find(({ number }) => letterOf(event) === String(number));
    if (house) onPick?.(String(house.number));
    return Boolean(house && onPick);
  });
  const lanterns = [...marks.lanterns, ...(offersLantern ? awaited.map(Number) : [])];

  return (
    <div
      class={layout.isWinding ? "moth-layer moth-winding" : "moth-layer"}
      style={{ "--house": `${layout.houseWidth}px` }}
    >
      <Land layout={layout} />
      {signpost && <RoadLights layout={layout} houses={[signpost.house, ...signpost.possible]} />}
      <HoveringMoth layout={layout} mood={marks.moth} />
      {marks.isWindy && <Wind />}
      <Deferred marks={marks}>
        <fieldset
          {...group}
          class="moth-layer moth-houses"
          aria-label="The street"
          data-guarding={offersLantern}
        >
          {houses.map((house) => (
            <House
              key={house.number}
              {...house}
              plot={plotOf(layout, house.number)}
              isDisabled={!canPick?.(String(house.number))}
            />
          ))}
        </fieldset>
      </Deferred>
      {advice && <Odds {...advice} layout={layout} />}
      <div class="moth-layer moth-visit">
        <VisitSprites layout={layout} marks={marks} isFlying={Boolean(props.animation)}>
          {signpost && <SignpostSprite layout={layout} signpost={signpost} />}
          <Lanterns layout={layout} houses={lanterns} />
        </VisitSprites>
      </div>
      {props.children}
    </div>
  );
}

export function StreetBoard(props: BoardProps<StreetMarks>): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const houses = props.marks.houses.length;
  const layout = useMemo(() => size && layoutOf(size, houses), [size, houses]);
  return (
    <div ref={box} class="moth-stage">
      <svg class="moth-layer" aria-hidden="true">
        <Paints />
      </svg>
      {layout && <Scene {...props} layout={layout} />}
      <div class="moth-layer moth-snow" />
    </div>
  );
}
