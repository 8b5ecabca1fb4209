import { itemAt } from "../../../engine/item-at.ts";
import type { Cell } from "../../../games/drystone/types.ts";
import { CELL, noise } from "./shape.ts";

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

/** Walks the edge of the cells, and chips each corner. A stone cut in two has two rings. */
function ringsOf(cells: readonly Cell[], seed: number, inset: number): Point[][] {
  const filled = new Set(cells.map(String));
  const has = (x: number, y: number): boolean => filled.has(`${x},${y}`);
  const walked = new Set<string>();
  const edge = HALF - inset;

  function walk(x: number, y: number, side: number, ring: Point[]): Point[] {
    const [outX, outY] = itemAt(SIDES, side % 4);
    const [onX, onY] = itemAt(SIDES, (side + 1) % 4);
    const step = `${x},${y},${side % 4}`;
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
