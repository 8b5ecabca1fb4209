import type { Cell, DrystoneView } from "../../games/drystone/types.ts";
import type { Point, Size } from "../shell/canvas.ts";
import { HEADROOM, wallSize } from "./cells.ts";
import { CELL_WIDTH } from "./grains.ts";

export const PANEL_WIDTH = 24;
const PANEL_GAP = 3;

/** The header above; the turf, two rows for sentences and the keys below. */
const ROWS_ABOVE = 1;
const ROWS_BELOW = 4;

/** Where things stand. All of it rests on the turf, so rows are counted up from there. */
export interface Layout {
  readonly size: Size;
  readonly rows: number;
  readonly columns: number;
  /** The screen's column of the wall's first cell. */
  readonly left: number;
  readonly turf: number;
  readonly leftPanel: number;
  readonly rightPanel: number;
}

export function layoutOf(view: DrystoneView): Layout {
  const { rows, columns } = wallSize(view);
  const withPosts = (columns + 2) * CELL_WIDTH;
  const width = Math.max(80, withPosts + 2 * (PANEL_WIDTH + PANEL_GAP + 1));
  const height = Math.max(24, ROWS_ABOVE + HEADROOM + rows + ROWS_BELOW);
  const leftPost = (width - withPosts) / 2;
  return {
    size: { width, height },
    rows,
    columns,
    left: leftPost + CELL_WIDTH,
    turf: height - ROWS_BELOW,
    leftPanel: leftPost - PANEL_GAP - PANEL_WIDTH,
    rightPanel: leftPost + withPosts + PANEL_GAP,
  };
}

export function pointOf({ left, turf }: Layout, [x, y]: Cell): Point {
  return { x: left + x * CELL_WIDTH, y: turf - 1 - y };
}
