// The middle of the screen: the posts, their string, the wall and the stone in play.
import type { DrystoneView } from "../../games/drystone/types.ts";
import type { Canvas } from "../shell/canvas.ts";
import { GOLD, type Style } from "../shell/style.ts";
import { builtPatches, middleOf, type Patch, stonePatches } from "./cells.ts";
import { CELL_WIDTH, GRAINS, WOOD } from "./grains.ts";
import { type Layout, pointOf } from "./layout.ts";

/** Rows above the turf: high on the usual wall, and clear of a low one. */
const NOTICE_HEIGHT = 12;

const STRING: Style = { colour: "#6f8a86" };
const BETWEEN_POSTS: Style = { ground: "#0e1b1e" };

function drawPatches(canvas: Canvas, layout: Layout, patches: readonly Patch[]): void {
  for (const { cells, grain } of patches) {
    for (const cell of cells) {
      const { x, y } = pointOf(layout, cell);
      canvas.write(x, y, grain.text, grain.style);
    }
  }
}

function drawPosts(canvas: Canvas, { left, turf, rows, columns }: Layout): void {
  const width = columns * CELL_WIDTH;
  const top = turf - rows;
  const post = ["/\\", ...new Array<string>(rows).fill("||")];
  canvas.fill({ x: left, y: top, width, height: rows }, BETWEEN_POSTS);
  canvas.art(left - CELL_WIDTH, top - 1, post, WOOD);
  canvas.art(left + width, top - 1, post, WOOD);
  canvas.write(left, top - 1, "_".repeat(width), STRING);
}

function drawPlumbLine(canvas: Canvas, layout: Layout, { stone }: DrystoneView): void {
  if (!stone) return;
  const column = middleOf(stone.cells);
  const heights = (cells: typeof stone.cells): number[] =>
    cells.filter(([x]) => x === column).map(([, y]) => y);
  const from = pointOf(layout, [column, Math.min(...heights(stone.cells))]);
  const to = pointOf(layout, [column, Math.max(...heights(stone.landing))]);
  for (let y = from.y + 1; y < to.y; y++) canvas.write(from.x, y, "|", STRING);
}

/** `mossy` are the rows that have just sunk: moss shows for a moment where they were. */
export function drawWall(
  canvas: Canvas,
  layout: Layout,
  view: DrystoneView,
  mossy: readonly number[],
): void {
  const moss = mossy.map((y) => ({
    cells: Array.from({ length: layout.columns }, (_, x) => [x, y] as const),
    grain: GRAINS.moss,
  }));
  drawPosts(canvas, layout);
  drawPlumbLine(canvas, layout, view);
  drawPatches(canvas, layout, [...builtPatches(view), ...moss, ...stonePatches(view)]);
}

/** The coach's place for the stone. */
export function drawOutline(canvas: Canvas, layout: Layout, cells: Patch["cells"]): void {
  drawPatches(canvas, layout, [{ cells, grain: GRAINS.advised }]);
}

/** A word or a figure, framed, in the middle of the screen. */
export function drawNotice(canvas: Canvas, layout: Layout, text: string): void {
  const edge = `+${"-".repeat(text.length + 4)}+`;
  const top = layout.turf - NOTICE_HEIGHT;
  [edge, `|  ${text}  |`, edge].forEach((line, down) => {
    canvas.centre(top + down, line, { ...GOLD, ...BETWEEN_POSTS });
  });
}
