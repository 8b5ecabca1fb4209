import type { JSX } from "preact";
import { ContentMoth, GreedyMoth } from "./art/moth.tsx";
import type { Layout } from "./layout.ts";

export type Mood = "greedy" | "blown" | "frozen" | "content";

/** The Tinselmoth on the wing. He has a picture of his own, so that bobbing repaints no houses. */
export function Hovering({ layout: { perch }, mood }: { layout: Layout; mood: Mood }): JSX.Element {
  return (
    <div
      class={`moth-hovering moth-${mood}`}
      style={{ left: `${perch.x}px`, top: `${perch.y}px`, width: `${perch.width}px` }}
    >
      <svg viewBox="-120 -120 240 240" aria-hidden="true">
        {mood === "content" ? <ContentMoth /> : <GreedyMoth />}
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
      {[6, 15, 26, 44, 66].map((top, index) => (
        <svg
          key={top}
          viewBox="0 0 200 50"
          style={{
            top: `${top}%`,
            left: `${(index * 37 + 50) % 80}%`,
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

const ROCKETS = [
  [-1.05, -0.05, "#ff8fc4"],
  [0.85, -0.2, "#5fe8dc"],
  [1.05, 0.25, "#ffcd45"],
] as const;

export function Fireworks({ layout: { perch } }: { layout: Layout }): JSX.Element {
  return (
    <>
      {ROCKETS.map(([right, down, colour], index) => (
        <svg
          key={colour}
          class="moth-firework"
          viewBox="-45 -45 90 90"
          width={perch.width / 2}
          stroke={colour}
          fill="none"
          aria-hidden="true"
          style={{
            left: `${perch.x + right * perch.width}px`,
            top: `${perch.y + down * perch.width}px`,
            animationDelay: `${index * -0.7}s`,
          }}
        >
          <circle r="22" stroke-width="18" stroke-dasharray="3 10.8" stroke-linecap="butt" />
          <circle r="40" stroke-width="5" stroke-dasharray="0 20.9" />
        </svg>
      ))}
    </>
  );
}
