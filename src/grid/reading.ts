import type { PackedGrid } from "./packed-grid.ts";

/** A text that holds a grid, as the reader of each form is given it. */
export interface Source {
  readonly text: string;
  /** The offset at which the grid begins, below any titles. */
  readonly from: number;
  /** Whether short rows are filled with empty cells, or refused. */
  readonly pad: boolean;
}

export interface Reading {
  readonly grid: PackedGrid;
  /** A sentence for each thing that was skipped, or that could be read another way. */
  readonly notes: readonly string[];
}
