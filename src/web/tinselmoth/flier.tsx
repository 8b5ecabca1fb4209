import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { memo } from "../shell/memo.tsx";
import { DazzledFace } from "./art/caught-moth.tsx";
import { GreedyFace, MOTH_BOX } from "./art/moth.tsx";
import { Body, Wings } from "./art/moth-body.tsx";
import type { Flight } from "./flight.ts";
import type { Layout } from "./layout.ts";
import { MOTH_WIDTH } from "./places.ts";

/** The straight steps that stand in for the curve, which only the main thread could follow. */
const STEPS = 24;

/** Each part is a picture of its own, painted before it is needed. */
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

export type Pose = "away" | "flying" | "dazzled" | "gloating";

interface FlierProps {
  readonly layout: Layout;
  /** Between rounds there is none, and he is out of sight. */
  readonly flight?: Flight;
  readonly pose: Pose;
  readonly milliseconds: number;
}

/** The Tinselmoth on his way to a house, or at its end. */
export function Flier({ layout, flight, pose, milliseconds }: FlierProps): JSX.Element {
  const flier = useRef<HTMLDivElement>(null);
  const width = (layout.houseWidth * MOTH_WIDTH) / 100;

  function transformAt(progress: number): string {
    const { x, y } = flight?.(progress) ?? layout.perch;
    const scale = progress + ((1 - progress) * layout.perch.width) / width;
    return `translate(${x - width / 2}px,${y - width / 2}px)scale(${scale})`;
  }

  useLayoutEffect(() => {
    if (pose !== "flying") return;
    const transform = Array.from({ length: STEPS + 1 }, (_, step) => transformAt(step / STEPS));
    const animation = flier.current?.animate({ transform }, milliseconds);
    return () => animation?.cancel();
  }, [pose, flight]);

  return (
    <div
      ref={flier}
      class={`moth-flier moth-${pose}`}
      style={{ width: `${width}px`, height: `${width}px`, transform: transformAt(1) }}
    >
      <Puppet />
    </div>
  );
}
