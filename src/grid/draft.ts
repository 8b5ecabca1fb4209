import { ValueError } from "../engine/errors.ts";
import { itemAt } from "../engine/item-at.ts";
import { RaggedError, shown, strayAt } from "./errors.ts";
import { type PackedGrid, Packer, rowLength } from "./packed-grid.ts";
import type { ReadOptions } from "./reading.ts";
import { EMPTY, FILLED, NOT_A_RECTANGLE } from "./tetris.ts";
import { placeOf } from "./text-lines.ts";

const FILLED_MARKS = "xX#█■1";
const EMPTY_MARKS = " ._-0□";

const CELLS = new Map<string, string>([
  ["", EMPTY],
  ...[...FILLED_MARKS].map((mark) => [mark, FILLED] as const),
  ...[...EMPTY_MARKS].map((mark) => [mark, EMPTY] as const),
]);

// A spreadsheet writes true and false in its user's language, and perhaps a decimal comma.
const ONE = /^(?:\+?1(?:\.0*|,0+)?(?:e[+-]?0+)?|true|wahr|vrai|waar|vero|verdadei?ro)$/i;
const ZERO = /^(?:[+-]?0(?:\.0*|,0+)?(?:e[+-]?0+)?|false|falsch|faux|onwaar|falso)$/i;

/** The cell that a mark stands for, or a spelling of one, zero, true or false. */
export function cellOf(written: string): string | undefined {
  if (written.length <= 1) return CELLS.get(written);
  if (ONE.test(written)) return FILLED;
  return ZERO.test(written) ? EMPTY : undefined;
}

/** Whether two ways to write an empty cell mean the same, as "0" and "0.0" do. */
function isSameMark(one: string, other: string): boolean {
  return one === other || (ZERO.test(one) && ZERO.test(other));
}

/** A grid as a text has it, before its blanks are settled and the lengths of its rows are checked. */
export class Draft {
  readonly notes: string[] = [];
  /** For each column, 1 if any row has a visible mark in it. */
  readonly marked: Uint8Array;
  readonly #text: string;
  readonly #packer = new Packer();
  /** For each row, where it ends in the text. */
  readonly #ends: Uint32Array;
  /** For each row, how many of its cells are left without the blanks at the end of its line. */
  readonly trimmedLengths: Uint32Array;
  /** The first visible empty mark, and the first that differs from it. */
  readonly emptyMarks: string[] = [];
  #x = 0;
  #y = 0;
  #trimmedLength = 0;

  constructor(text: string) {
    this.#text = text;
    // No text has more rows or columns than this, and memory that is never written to costs nothing.
    const most = text.length + 1;
    this.marked = new Uint8Array(most);
    this.#ends = new Uint32Array(most);
    this.trimmedLengths = new Uint32Array(most);
  }

  /** Adds the cell that is written at an offset. @throws GridError if it is none. */
  add(written: string, at: number): void {
    const cell = cellOf(written);
    if (!cell) throw strayAt(this.#text, at, written);
    this.#packer.add(cell);
    this.#x++;
    if (written === "" || written === " ") return;
    this.marked[this.#x - 1] = 1;
    this.#trimmedLength = this.#x;
    if (cell === FILLED || this.emptyMarks.length === 2) return;
    const [first] = this.emptyMarks;
    if (first === undefined || !isSameMark(first, written)) this.emptyMarks.push(written);
  }

  /** `isOpen` says that no frame or separator shows where the row ends, so blanks may trail it. */
  endRow(at: number, isOpen = false): void {
    this.#packer.endRow();
    this.#ends[this.#y] = at;
    this.trimmedLengths[this.#y++] =
      isOpen && this.#trimmedLength > 0 ? this.#trimmedLength : this.#x;
    this.#x = 0;
    this.#trimmedLength = 0;
  }

  /** The grid in which every blank is an empty cell. */
  finish(): PackedGrid {
    const grid = this.#packer.finish();
    if (this.emptyMarks.length === 2 && !grid.cells.includes(FILLED)) {
      const marks = this.emptyMarks.map(shown).join(" and ");
      throw new ValueError(`Both ${marks} mark an empty cell. Write "x" for a filled one.`);
    }
    return grid;
  }

  /** Passes a grid of this draft's rows if they are of one length, or are to be padded. */
  rectangle(grid: PackedGrid, { pad }: ReadOptions): PackedGrid {
    if (pad || grid.cells.length === grid.width * grid.height) return grid;
    const rows = unequalRows(grid);
    const lineOf = (y: number): number => placeOf(this.#text, itemAt(this.#ends, y)).line;
    const isOneLine = lineOf(rows.usual) === lineOf(rows.odd);
    const message = raggedMessage(grid, rows, isOneLine ? undefined : (y) => `line ${lineOf(y)}`);
    throw new RaggedError(message, grid, rows);
  }
}

function unequalRows(grid: PackedGrid): RaggedError["rows"] {
  const byLength = new Map<number, { first: number; count: number }>();
  for (let y = 0; y < grid.height; y++) {
    const rows = byLength.get(rowLength(grid, y)) ?? { first: y, count: 0 };
    rows.count++;
    byLength.set(rowLength(grid, y), rows);
  }
  const groups = [...byLength.values()];
  const usual = groups.reduce((most, rows) => (rows.count > most.count ? rows : most));
  return { usual: usual.first, odd: itemAt(groups, usual.first === 0 ? 1 : 0).first };
}

export function raggedMessage(
  grid: PackedGrid,
  { usual, odd }: RaggedError["rows"],
  nameOf = (y: number): string => `row ${y + 1}`,
): string {
  const [upper, lower] = [Math.min(usual, odd), Math.max(usual, odd)];
  const cells = `${rowLength(grid, upper)} ${rowLength(grid, upper) === 1 ? "cell" : "cells"}`;
  return `${NOT_A_RECTANGLE}: ${nameOf(upper)} has ${cells}, ${nameOf(lower)} has ${rowLength(grid, lower)}.`;
}
