// What moves over the street between visits: the hovering moth, the wind and fireworks.
import type { JSX } from "preact";
import type { StreetMarks } from "../../../boards/marks.ts";
import { memo } from "../../shell/memo.tsx";
import { ContentMoth } from "./art/caught-moth.tsx";
import { GreedyMoth, Ice, MOTH_BOX } from "./art/moth.tsx";
import { cssAt, type Layout } from "./layout.ts";
import "./sky.css";

/** Each is to the right of the moth and below him by so many of his widths. */
const ROCKETS = [
  [0.72, 0.36, "#ff8fc4"],
  [0.62, -0.3, "#5fe8dc"],
  [0.94, 0, "#ffcd45"],
] as const;

function Fireworks({ x, y, width }: Layout["perch"]): JSX.Element[] {
  return ROCKETS.map(([right, down, colour], index) => (
    <svg
      key={colour}
      class="moth-firework"
      viewBox="-45 -45 90 90"
      width={width * 0.42}
      stroke={colour}
      fill="none"
      aria-hidden="true"
      style={{
        ...cssAt({ x: x + right * width, y: y + down * width }),
        animationDelay: `${index * -0.7}s`,
      }}
    >
      <circle r="22" stroke-width="18" stroke-dasharray="3 10.8" stroke-linecap="butt" />
      <circle r="40" stroke-width="5" stroke-dasharray="0 20.9" />
    </svg>
  ));
}

const Greedy = memo(GreedyMoth);

/** He is a separate picture, so that his bobbing repaints no houses. */
export function HoveringMoth(props: { layout: Layout; mood: StreetMarks["moth"] }): JSX.Element {
  const { perch } = props.layout;
  const { mood } = props;
  return (
    <>
      {mood === "content" && <Fireworks {...perch} />}
      <div
        class={`moth-hovering moth-${mood}`}
        style={{ ...cssAt(perch), width: `${perch.width}px` }}
      >
        <svg viewBox={MOTH_BOX} aria-hidden="true">
          {mood === "content" ? <ContentMoth /> : <Greedy />}
          {mood === "frozen" && <Ice />}
        </svg>
      </div>
    </>
  );
}

/** Gusts that blow across the street. */
export const Wind = memo(() => (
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
));
