import type { JSX } from "preact";
import { ContentMoth } from "./art/caught-moth.tsx";
import { Hovering } from "./hovering.tsx";
import type { Layout } from "./layout.ts";

const ROCKETS = [
  [0.72, 0.36, "#ff8fc4"],
  [0.62, -0.3, "#5fe8dc"],
  [0.94, 0, "#ffcd45"],
] as const;

function Fireworks({ layout: { perch } }: { layout: Layout }): JSX.Element {
  return (
    <>
      {ROCKETS.map(([right, down, colour], index) => (
        <svg
          key={colour}
          class="moth-firework"
          viewBox="-45 -45 90 90"
          width={perch.width * 0.42}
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

/** The sky over a street where Christmas is saved. */
export function Celebration({ layout }: { layout: Layout }): JSX.Element {
  return (
    <>
      <Fireworks layout={layout} />
      <Hovering layout={layout} mood="content">
        <ContentMoth />
      </Hovering>
    </>
  );
}
