import { fillsWidth, type PackedGrid, rowAt } from "../../grid/packed-grid.ts";
import { EMPTY, FILLED } from "../../grid/tetris.ts";

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/**
 * The grid on the page: the one that was read, with the painted rows laid over it, so that a
 * stroke copies one row however large the grid is. Cells beyond its size are hidden, not lost.
 */
export interface Drawing extends Size {
  readonly read: PackedGrid;
  readonly painted: ReadonlyMap<number, string>;
  readonly lines: number;
}

const NOTHING: PackedGrid = { width: 0, height: 0, cells: "", starts: Uint32Array.of(0) };

export function drawingOf(read: PackedGrid, lines: number): Drawing {
  return { read, painted: new Map(), width: read.width, height: read.height, lines };
}

export function blank({ width, height }: Size): Drawing {
  return { ...drawingOf(NOTHING, 0), width, height };
}

export function drawn(rows: readonly string[]): Drawing {
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  return resized({ ...blank(size), painted: new Map(rows.entries()) }, size);
}

function rowOf({ read, painted }: Drawing, y: number): string {
  return painted.get(y) ?? (y < read.height ? rowAt(read, y) : "");
}

export function isFilled(drawing: Drawing, { x, y }: Cell): boolean {
  return rowOf(drawing, y)[x] === FILLED;
}

export function isLine(drawing: Drawing, y: number): boolean {
  return fillsWidth(rowOf(drawing, y), drawing.width);
}

export function painted(drawing: Drawing, { x, y }: Cell, fill: boolean): Drawing {
  if (isFilled(drawing, { x, y }) === fill) return drawing;
  const old = rowOf(drawing, y);
  const row = old.slice(0, x).padEnd(x, EMPTY) + (fill ? FILLED : EMPTY) + old.slice(x + 1);
  const lines = drawing.lines + Number(fillsWidth(row, drawing.width)) - Number(isLine(drawing, y));
  return { ...drawing, painted: new Map(drawing.painted).set(y, row), lines };
}

export function resized(drawing: Drawing, { width, height }: Size): Drawing {
  const next = { ...drawing, width, height, lines: 0 };
  for (let y = 0; y < height; y++) if (isLine(next, y)) next.lines++;
  return next;
}

/** The cells of a straight stroke, since a quick drag skips some. It leaves out `from`. */
export function stroke(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, step) => ({
    x: from.x + Math.round(((to.x - from.x) * (step + 1)) / steps),
    y: from.y + Math.round(((to.y - from.y) * (step + 1)) / steps),
  }));
}
