// The rule for blanks: which of them are empty cells, and which only lay the grid out.
import { itemAt } from "../engine/item-at.ts";
import type { Draft } from "./draft.ts";
import { BlanksError } from "./errors.ts";
import { countLines, type PackedGrid, Packer, rowLength } from "./packed-grid.ts";
import type { ReadOptions } from "./reading.ts";

/** The grid with only the columns that have a 1 in `kept`, and its rows cut to `lengths`. */
function keep(grid: PackedGrid, kept: Uint8Array, lengths?: Uint32Array): PackedGrid {
  const packer = new Packer();
  for (let y = 0; y < grid.height; y++) {
    const start = itemAt(grid.starts, y);
    const length = lengths?.[y] ?? rowLength(grid, y);
    for (let x = 0; x < length; x++) if (kept[x]) packer.add(grid.cells.charAt(start + x));
    packer.endRow();
  }
  return packer.finish();
}

/**
 * The columns that are cells for certain, if no mark shows what an empty cell looks like. A blank
 * column among marks that touch is a well in the stack, so only gaps between all marks are in doubt.
 */
function certainColumns(marked: Uint8Array): Uint8Array {
  const isSpaced = marked.every((mark, x) => !mark || !marked[x + 1]);
  return isSpaced ? marked : marked.slice().fill(1, marked.indexOf(1), marked.lastIndexOf(1));
}

/** The grid of a picture or a table. @throws BlanksError if its count depends on a guess. */
export function settleBlanks(draft: Draft, { pad, blanks }: ReadOptions): PackedGrid {
  // A spreadsheet saves the empty cell of a single column as an empty line.
  const checked = (grid: PackedGrid): PackedGrid =>
    draft.rectangle(grid, { pad: pad || grid.width === 1 });
  const asCells = draft.finish();
  const marked = draft.marked.subarray(0, asCells.width);
  if (draft.emptyMarks.length > 0) return checked(keep(asCells, marked, draft.trimmedLengths));
  if (blanks === "cells" || !marked.includes(0) || !marked.includes(1)) return checked(asCells);

  const asLayout = keep(asCells, certainColumns(marked));
  if (blanks === "layout") return checked(asLayout);
  const [cellsCount, layoutCount] = [countLines(checked(asCells)), countLines(asLayout)];
  if (cellsCount !== layoutCount) throw new BlanksError(cellsCount, layoutCount);
  return asCells;
}
