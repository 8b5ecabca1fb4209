import { itemAt } from "../engine/item-at.ts";
import { isComplete } from "./tetris.ts";

/**
 * A clean grid in little memory. Padding is implied, never stored: one long row above
 * a million short ones would otherwise take the product of the two.
 */
export interface PackedGrid {
  readonly width: number;
  readonly height: number;
  /** All the rows, end to end, as "x" and " ". */
  readonly cells: string;
  /** Where each row starts in `cells`, and last where they end. */
  readonly starts: Uint32Array;
}

/** A row without its padding. */
export function rowAt({ cells, starts }: PackedGrid, y: number): string {
  return cells.slice(itemAt(starts, y), itemAt(starts, y + 1));
}

export function rowLength({ starts }: PackedGrid, y: number): number {
  return itemAt(starts, y + 1) - itemAt(starts, y);
}

/** A row that is short of the width ends in padding, which is empty. */
export function fillsWidth(row: string, width: number): boolean {
  return row.length >= width && isComplete(row.slice(0, width));
}

export function countLines(grid: PackedGrid): number {
  let lines = 0;
  for (let y = 0; y < grid.height; y++) if (fillsWidth(rowAt(grid, y), grid.width)) lines++;
  return lines;
}

const CELLS_A_CHUNK = 8192;

/** Packs cells, row by row. */
export class Packer {
  readonly #chunks: string[] = [];
  #codes: number[] = [];
  #starts = new Uint32Array(64);
  #size = 0;
  #width = 0;
  #height = 0;

  add(cell: string): void {
    this.#size++;
    if (this.#codes.push(cell.charCodeAt(0)) === CELLS_A_CHUNK) this.#flush();
  }

  endRow(): void {
    this.#width = Math.max(this.#width, this.#size - itemAt(this.#starts, this.#height));
    if (++this.#height === this.#starts.length) {
      const roomier = new Uint32Array(this.#height * 2);
      roomier.set(this.#starts);
      this.#starts = roomier;
    }
    this.#starts[this.#height] = this.#size;
  }

  finish(): PackedGrid {
    this.#flush();
    const starts = this.#starts.subarray(0, this.#height + 1);
    return { width: this.#width, height: this.#height, cells: this.#chunks.join(""), starts };
  }

  #flush(): void {
    this.#chunks.push(String.fromCharCode(...this.#codes));
    this.#codes = [];
  }
}
