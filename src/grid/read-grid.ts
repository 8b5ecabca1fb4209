import { ValueError } from "../engine/errors.ts";
import { faultAt } from "./errors.ts";
import { findList, readList } from "./list.ts";
import { type PackedGrid, rowAt } from "./packed-grid.ts";
import { readPicture } from "./picture.ts";
import type { Reading, Source } from "./reading.ts";
import { findSeparator, readTable } from "./table.ts";
import { FILLED } from "./tetris.ts";
import { plainText } from "./text-lines.ts";
import { skipTitles } from "./titles.ts";

const FUMEN = /[vmd]115(?:@|%40)/;
const COMMENT = /^\s*#/;

/** An indent, or a separator at each line's end, makes a column that quietly spoils every line. */
function marginNotes({ text, from }: Source, grid: PackedGrid): string[] {
  const body = text.slice(from);
  const side = !/^[^\s,;]/m.test(body) ? "first" : !/[^\s,;]$/m.test(body) ? "last" : null;
  if (!side || !grid.cells.includes(FILLED)) return [];
  const x = side === "first" ? 0 : grid.width - 1;
  for (let y = 0; y < grid.height; y++) if (rowAt(grid, y)[x] === FILLED) return [];
  return [`The ${side} column is blank in every row. If it is only a margin, take it out.`];
}

function readRows(text: string, pad: boolean): Reading {
  const { from, notes } = skipTitles(text);
  const source = { text, from, pad };
  const separator = findSeparator(source);
  const reading = separator ? readTable(source, separator) : readPicture(source);
  if (reading.grid.height === 0) {
    const cause = notes.length > 0 ? 'no line is mostly marks, such as "x".' : "the text is empty.";
    throw new ValueError(`There is no grid here: ${cause}`);
  }
  const doubts = reading.notes.length > 0 ? reading.notes : marginNotes(source, reading.grid);
  return { grid: reading.grid, notes: [...notes, ...doubts] };
}

/** The notes on what stands above a list or a code, or null if there are rows among it. */
function preambleNotes(preamble: string): string[] | null {
  const { from, notes } = skipTitles(preamble, COMMENT);
  return preamble.slice(from).trim() === "" ? notes : null;
}

/**
 * Finds the grid in a text of any accepted form. With `pad`, short rows end in empty cells.
 * @throws ValueError, which is a GridError if the fault has a place.
 */
export async function readGrid(written: string, { pad = false } = {}): Promise<Reading> {
  const text = plainText(written);
  if (text.includes("\0")) {
    throw new ValueError("There is no grid here: this is not text. Save a spreadsheet as CSV.");
  }
  if (/^\s*\{/.test(text)) {
    throw faultAt(text, text.indexOf("{"), "an object opens, but a grid is a list of rows");
  }
  const list = findList(text);
  const aboveList = list && preambleNotes(text.slice(0, list.lineStart));
  if (list && aboveList)
    return { ...readList({ text, from: list.bracket, pad }), notes: aboveList };

  const fumen = FUMEN.exec(text);
  const aboveFumen = fumen && preambleNotes(text.slice(0, text.lastIndexOf("\n", fumen.index) + 1));
  if (!fumen || !aboveFumen) return readRows(text, pad);
  const { readFumen } = await import("./fumen.ts");
  const { grid, notes } = readFumen({ text, from: fumen.index + fumen[0].length, pad });
  return { grid, notes: [...aboveFumen, ...notes] };
}
