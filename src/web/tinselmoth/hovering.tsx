import type { ComponentChildren, JSX } from "preact";
import { Ice, MOTH_BOX } from "./art/moth.tsx";
import type { Layout } from "./layout.ts";

export type Mood = "greedy" | "blown" | "frozen" | "content" | "away";

interface HoveringProps {
  readonly layout: Layout;
  readonly mood: Mood;
  readonly children: ComponentChildren;
}

/** The Tinselmoth on the wing. He has a picture of his own, so that bobbing repaints no houses. */
export function Hovering({ layout: { perch }, mood, children }: HoveringProps): JSX.Element {
  return (
    <div
      class={`moth-hovering moth-${mood}`}
      style={{ left: `${perch.x}px`, top: `${perch.y}px`, width: `${perch.width}px` }}
    >
      <svg viewBox={MOTH_BOX} aria-hidden="true">
        {children}
        {mood === "frozen" && <Ice />}
      </svg>
    </div>
  );
}
