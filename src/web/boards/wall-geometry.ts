// The geometry that the wall and its scenery are drawn with.
import type { Cell } from "../../boards/wall.ts";
import { itemAt } from "../../engine/item-at.ts";

/** The side of a cell in SVG units. SVG counts y downward from the ground, so the wall's y is negative. */
export const CELL = 100;

/** From 0 to 1, and always the same for the same numbers, so that a stone keeps its looks. */
export function noise(a: number, b: number, c = 1): number {
  return Math.abs(Math.sin(a * 12.9 + b * 78.2 + c * 37.7) * 43758.5) % 1;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

type Point = readonly [x: number, y: number];

/** The way out of a cell through each of its sides, anticlockwise from the right. */
const SIDES: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const HALF = CELL / 2;
const ROUNDING = 19;

/** Different for every cell in and around the widest wall. */
const cellNumber = (x: number, y: number): number => x + 64 * y;

/** A quick test of whether a cell is one of these. */
export function lookUp(cells: readonly Cell[]): (x: number, y: number) => boolean {
  const numbers = new Set(cells.map(([x, y]) => cellNumber(x, y)));
  return (x, y) => numbers.has(cellNumber(x, y));
}

/** Walks the edge of the cells, and chips each corner. A stone cut in two has two rings. */
function ringsOf(cells: readonly Cell[], seed: number, inset: number): Point[][] {
  const has = lookUp(cells);
  const walked = new Set<number>();
  const edge = HALF - inset;

  function walk(x: number, y: number, side: number, ring: Point[]): Point[] {
    const [outX, outY] = itemAt(SIDES, side % 4);
    const [onX, onY] = itemAt(SIDES, (side + 1) % 4);
    const step = 4 * cellNumber(x, y) + (side % 4);
    if (has(x + outX, y + outY) || walked.has(step)) return ring;
    walked.add(step);
    const chip = (n: number): number => noise(x + (side % 4) / 4, y + n / 7, seed);
    const at = (out: number, on: number): Point => [
      x * CELL + HALF + outX * out + onX * on,
      -y * CELL - HALF - outY * out - onY * on,
    ];
    if (!has(x + onX, y + onY)) {
      ring.push(at(edge + 4 - chip(1) * 7, edge - 10 - chip(2) * 30));
      ring.push(at(edge - 10 - chip(3) * 30, edge + 4 - chip(4) * 7));
      return walk(x, y, side + 1, ring);
    }
    if (has(x + onX + outX, y + onY + outY)) {
      ring.push(at(edge, 40 + inset), at(60 - inset, HALF + inset));
      return walk(x + onX + outX, y + onY + outY, side + 3, ring);
    }
    ring.push(at(edge + 5 - chip(1) * 12, 30 + chip(2) * 30));
    return walk(x + onX, y + onY, side, ring);
  }

  return cells
    .flatMap(([x, y]) => SIDES.map((_, side) => walk(x, y, side, [])))
    .filter((ring) => ring.length > 0);
}

function rounded(ring: readonly Point[], [dx, dy]: Point): string {
  const corners = ring.map(([x, y], index) => {
    const toward = (step: number): string => {
      const [toX, toY] = itemAt(ring, (index + step + ring.length) % ring.length);
      const share = Math.min(0.5, ROUNDING / Math.hypot(toX - x, toY - y));
      return `${Math.round(x + dx + (toX - x) * share)} ${Math.round(y + dy + (toY - y) * share)}`;
    };
    return `${toward(-1)}Q${toward(0)} ${toward(1)}`;
  });
  return `M${corners.join("L")}z`;
}

/** Any cells as one hand-hewn path, `inset` inside their edge. The seed chooses the chips. */
export function outline(
  cells: readonly Cell[],
  seed: number,
  inset: number,
  shift: Point = [0, 0],
): string {
  return ringsOf(cells, seed, inset)
    .map((ring) => rounded(ring, shift))
    .join("");
}

/** The middle of some cells' extent. */
export function middleOf(cells: readonly Cell[]): Cell {
  const middle = (places: number[]): number => (Math.min(...places) + Math.max(...places) + 1) / 2;
  return [middle(cells.map(([x]) => x)), middle(cells.map(([, y]) => y))];
}

/** The SVG transform that puts the origin at a cell's lower left corner. */
export function placedAt([x, y]: Cell): string {
  return `translate(${x * CELL} ${-y * CELL})`;
}

/** A tuft of grass, as path data that goes on from its left foot. */
export const TUFT = "q-2-22-16-36 20 4 28 20 0-26 12-44 8 20 8 44 10-18 30-22q-16 18-18 38z";
