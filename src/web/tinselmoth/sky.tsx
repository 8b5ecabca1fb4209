import type { ComponentChildren, JSX } from "preact";
import type { Layout } from "./layout.ts";

export type Mood = "greedy" | "blown" | "frozen" | "content";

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
      <svg viewBox="-120 -120 240 240" aria-hidden="true">
        {children}
        {mood === "frozen" && (
          <g stroke="#e6fbff" stroke-width="5">
            <path d="M-96-92 70-104l44 50-6 140-160 22-62-50z" fill="#9fe6ff77" />
            <path d="m-88-40 36-36m-34 60 20-20M62 78l30-30" />
          </g>
        )}
      </svg>
    </div>
  );
}

export function Tailwind(): JSX.Element {
  return (
    <div class="moth-layer moth-wind">
      {[17, 24, 33, 46, 66].map((top, index) => (
        <svg
          key={top}
          viewBox="0 0 200 50"
          style={{
            top: `${top}%`,
            left: `${36 + ((index * 29 + 22) % 48)}%`,
            animationDelay: `${index * -1.1}s`,
          }}
          aria-hidden="true"
        >
          <path d="M0 28h150c28 0 26-26 8-24-9 1-10 11-3 13M40 38h140q16 0 14 10M60 18h50" />
        </svg>
      ))}
    </div>
  );
}
