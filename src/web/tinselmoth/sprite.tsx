import type { ComponentChildren, JSX } from "preact";
import type { Point } from "./layout.ts";

interface SpriteProps {
  /** Where the art's origin goes. */
  readonly at: Point;
  readonly scale: number;
  /** Built, but not yet in sight. */
  readonly isAway?: boolean;
  readonly children: ComponentChildren;
}

/** Art that pops up on the stage. It is a picture of its own, so popping paints nothing again. */
export function Sprite({ at, scale, isAway, children }: SpriteProps): JSX.Element {
  return (
    <svg
      class={isAway ? "moth-sprite moth-away" : "moth-sprite"}
      style={{ left: `${at.x}px`, top: `${at.y}px` }}
      aria-hidden="true"
    >
      <g transform={`scale(${scale})`}>{children}</g>
    </svg>
  );
}
