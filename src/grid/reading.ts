// What the readers of a grid are given, and what they give back.
import type { SizeLimit } from "../engine/files.ts";
import type { PackedGrid } from "./packed-grid.ts";

export const GRID_LIMIT: SizeLimit = { what: "a grid", mebibytes: 16 };

export interface ReadOptions {
  /** Whether short rows are filled with empty cells, or refused. */
  readonly pad?: boolean;
  /** What blank columns are, in a text that leaves it in doubt. */
  readonly blanks?: "cells" | "layout";
}

/** A text that holds a grid, as the reader of each form is given it. */
export interface Source {
  readonly text: string;
  /** The offset at which the grid begins, below any titles. */
  readonly from: number;
  /** The last title, which may name the columns. */
  readonly header?: string;
}

export interface Reading {
  readonly grid: PackedGrid;
  /** A sentence for each thing that was skipped. */
  readonly notes: readonly string[];
}
