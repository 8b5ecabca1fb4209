import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Pilot } from "../../controls/pilot.ts";
import type { Cell } from "../../games/drystone/types.ts";
import type { Advice } from "../shell/advice.ts";
import { Icon } from "../shell/icon.tsx";
import { usePlay } from "../shell/play.ts";
import { outline } from "./art/outline.ts";
import { CELL } from "./art/shape.ts";
import { HEADROOM, type WallSize } from "./canvas/size.ts";
import "./hint.css";

/** A wall with its headroom, and a cell to spare on each side: the same as the game's canvas. */
export function viewBoxOf({ rows, columns }: WallSize): string {
  const height = rows + HEADROOM;
  return [-1, -height, columns + 2, height].map((cells) => cells * CELL).join(" ");
}

function Place({ cells, look }: { cells: readonly Cell[]; look: string }): JSX.Element {
  const d = outline(cells, 1, 6);
  return (
    <g class={look}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

/** The suggested place has a thick double outline, which no landing has. */
export function HintMarks({ hint, played, size }: Advice & { size: WallSize }): JSX.Element {
  return (
    <svg class="wall-hint" viewBox={viewBoxOf(size)} aria-hidden="true">
      {played && <Place cells={played.cells} look="played" />}
      <Place cells={hint.cells} look="hinted" />
    </svg>
  );
}

interface HintCardProps extends Advice {
  readonly size: WallSize;
  readonly pilot: Pilot;
}

/** It keeps to the half of the wall that the hint is not in, and leaves when stones fall again. */
export function HintCard({ hint, size, pilot }: HintCardProps): JSX.Element | null {
  const { isRealTime } = usePlay().match.mode;
  const button = useRef<HTMLButtonElement>(null);
  const isPaused = pilot.phase === "paused";
  useEffect(() => button.current?.focus({ preventScroll: true }), [isPaused]);
  if (isRealTime && !isPaused) return null;
  const isHigh = hint.cells.some(([, y]) => y >= size.rows / 2);
  return (
    <section class={`hint-card card ${isHigh ? "low" : ""}`} aria-label="The hint">
      <p>
        <b>{hint.advice}.</b> {hint.reason}.
      </p>
      {isPaused && (
        <button
          ref={button}
          type="button"
          class="btn primary"
          onClick={(event) => pilot.resume(event.timeStamp)}
        >
          <Icon name="play" />
          Resume
        </button>
      )}
    </section>
  );
}
