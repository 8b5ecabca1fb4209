// The wall between its two posts. A cell is two columns wide, and its characters alone tell its kind.
import { type Cell, HEADROOM, type WallMarks } from "../../boards/wall.ts";
import { itemAt } from "../../engine/item-at.ts";
import { type Area, Canvas, type Point } from "../shell/canvas.ts";
import type { Colour, Style } from "../shell/style.ts";

export const CELL_WIDTH = 2;

export interface Grain {
  readonly text: string;
  readonly style: Style;
}

/** By initial. Three shades of each keep two alike that lie side by side from looking like one. */
const STONE_LOOKS: Readonly<Record<string, readonly [string, Colour, readonly Colour[]]>> = {
  P: ["()", "#a8a494", ["#f2efe2", "#dcd8c8", "#e8e4d6"]],
  L: ["==", "#48628c", ["#8cb0dc", "#789ec8", "#82a8d2"]],
  C: ["##", "#b08c48", ["#e8c47e", "#d4ac62", "#deb870"]],
  W: ["//", "#4c7a38", ["#8fbf6c", "#78aa58", "#84b462"]],
  A: ["^^", "#8c4024", ["#dc8c60", "#c8784c", "#d28256"]],
  S: ["%%", "#70767c", ["#aab0b6", "#92989e", "#9ea4aa"]],
};

export const GRAINS = {
  mortar: { text: "::", style: { colour: "#a89868", ground: "#fff3cf" } },
  ruin: { text: "XX", style: { colour: "#443c34", ground: "#7c7064" } },
  snugLanding: { text: "..", style: { colour: "#c8f5b0", ground: "#1c5420", isBold: true } },
  looseLanding: { text: "!!", style: { colour: "#ffb060", ground: "#4c3c24" } },
  place: { text: "+ ", style: { colour: "#ffd75f", ground: "#28301e" } },
  mendable: { text: "<>", style: { colour: "#fff3cf", isBold: true } },
  advised: { text: "[]", style: { colour: "#ffd75f", ground: "#4c3c74", isBold: true } },
  moss: { text: '""', style: { colour: "#2c6c24", ground: "#b4f08c" } },
} as const satisfies Record<string, Grain>;

export const WOOD: Style = { colour: "#c08c54" };
export const BETWEEN_POSTS: Style = { ground: "#0e1b1e" };
const STRING: Style = { colour: "#6f8a86" };

/** `seed` picks a stone's shade. */
export function grainOf(type: string, seed = 0): Grain {
  const look = STONE_LOOKS[type];
  if (!look) return type === "m" ? GRAINS.mortar : GRAINS.ruin;
  const [text, colour, shades] = look;
  return { text, style: { colour, ground: itemAt(shades, seed % shades.length) } };
}

/** `origin` is the screen position of the cell at the foot of the left post, on its inside. */
export function cellArea(origin: Point, [x, y]: Cell): Area {
  return { x: origin.x + x * CELL_WIDTH, y: origin.y - y, width: CELL_WIDTH, height: 1 };
}

/** The column that a stone is steered by: its middle, or just left of that. */
export function middleOf(cells: readonly Cell[]): number {
  const columns = cells.map(([x]) => x);
  return Math.floor((Math.min(...columns) + Math.max(...columns)) / 2);
}

function drawPostsAndStones(
  canvas: Canvas,
  origin: Point,
  marks: WallMarks,
  mossy: readonly number[],
): void {
  const { rows, columns, stones, gaps, landing, held, hinted } = marks;
  const paint = (cells: readonly Cell[] | undefined, { text, style }: Grain): void => {
    for (const cell of cells ?? []) {
      const { x, y } = cellArea(origin, cell);
      canvas.write(x, y, text, style);
    }
  };
  const post = ["/\\", ...new Array<string>(rows).fill("||")];
  canvas.art(origin.x - CELL_WIDTH, origin.y - rows, post, WOOD);
  canvas.art(origin.x + columns * CELL_WIDTH, origin.y - rows, post, WOOD);
  for (const { type, seed, cells } of stones) paint(cells, grainOf(type, seed));
  paint(marks.places?.flat(), GRAINS.place);
  paint(gaps, GRAINS.mendable);
  for (const y of mossy)
    paint(
      Array.from({ length: columns }, (_, x) => [x, y]),
      GRAINS.moss,
    );
  paint(landing?.cells, landing?.isGood ? GRAINS.snugLanding : GRAINS.looseLanding);
  if (held) paint(held.cells, grainOf(held.type, held.seed));
  paint(hinted, GRAINS.advised);
}

function drawPlumbLine(canvas: Canvas, origin: Point, { held, landing }: WallMarks): void {
  if (!held || !landing) return;
  const column = middleOf(held.cells);
  const heights = (cells: readonly Cell[]): number[] =>
    cells.filter(([x]) => x === column).map(([, y]) => y);
  const from = cellArea(origin, [column, Math.min(...heights(held.cells))]);
  const to = cellArea(origin, [column, Math.max(...heights(landing.cells))]);
  for (let y = from.y + 1; y < to.y; y++) canvas.write(from.x, y, "|", STRING);
}

/** Moss covers the `mossy` rows, which have just sunk. */
export function drawWall(
  canvas: Canvas,
  origin: Point,
  marks: WallMarks,
  mossy: readonly number[],
): void {
  const width = marks.columns * CELL_WIDTH;
  const string = origin.y - marks.rows;
  canvas.fill({ x: origin.x, y: string + 1, width, height: marks.rows }, BETWEEN_POSTS);
  canvas.write(origin.x, string, "_".repeat(width), STRING);
  drawPlumbLine(canvas, origin, marks);
  drawPostsAndStones(canvas, origin, marks, mossy);
}

/** The picture for the line dialogue. */
export function plainWall(marks: WallMarks): string[] {
  const width = (marks.columns + 2) * CELL_WIDTH;
  const canvas = new Canvas({ width, height: marks.rows + HEADROOM });
  drawPostsAndStones(canvas, { x: CELL_WIDTH, y: canvas.height - 1 }, marks, []);
  return [...canvas.lines().filter(Boolean), '"'.repeat(width)];
}
