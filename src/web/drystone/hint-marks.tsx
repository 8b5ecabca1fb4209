import type { JSX } from "preact";
import type { Cell } from "../../games/drystone/types.ts";
import type { Advice } from "../shell/advice.ts";
import { outline } from "./art/outline.ts";
import { CELL } from "./art/shape.ts";
import { HEADROOM, type WallSize } from "./canvas/size.ts";
import "./hint-marks.css";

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
