import { characterAt, faultAt, strayAt } from "./errors.ts";
import { cellOf } from "./marks.ts";
import { Packer } from "./packed-grid.ts";
import type { Reading, Source } from "./reading.ts";
import { EMPTY } from "./tetris.ts";
import { inkOf, linesOf, pastSpaces, type Span } from "./text-lines.ts";

const SEPARATORS = [",", ";", "\t"];
const SAMPLE_LINES = 50;

/** What separates the cells, if this is a table. One comma in a picture is only a slip. */
export function findSeparator({ text, from }: Source): string | undefined {
  const sample: string[] = [];
  for (const line of linesOf(text, from)) {
    const { start, end } = inkOf(text, line);
    if (start < end && sample.push(text.slice(start, end)) === SAMPLE_LINES) break;
  }
  const isUsual = (separator: string): boolean =>
    sample.filter((line) => line.includes(separator)).length * 2 >= Math.max(1, sample.length);
  // A table of one column has no separator, but may have quotes.
  return SEPARATORS.find(isUsual) ?? (sample[0]?.startsWith('"') ? "," : undefined);
}

function readRow(text: string, line: Span, separator: string, packer: Packer): void {
  const endsCell = (at: number): boolean => at === line.end || text[at] === separator;
  for (let at = line.start; at <= line.end; at++) {
    at = pastSpaces(text, at);
    const opening = text[at] === '"' || text[at] === "'" ? text[at] : undefined;
    if (opening) at = pastSpaces(text, at + 1);
    const cell = cellOf(text.charAt(at));
    if (cell) at = pastSpaces(text, at + 1);
    const isClosed = !opening || text[at] === opening;
    if (opening && isClosed) at = pastSpaces(text, at + 1);
    if (!endsCell(at)) {
      if (!cellOf(text.charAt(at))) throw strayAt(text, at);
      throw faultAt(text, at, `${characterAt(text, at)} is a second mark in one cell`);
    }
    if (!isClosed) throw faultAt(text, at, "a closing quote is missing");
    packer.add(cell ?? EMPTY);
  }
}

/** Reads CSV, as a spreadsheet saves or copies it. */
export function readTable({ text, from, pad }: Source, separator: string): Reading {
  const packer = new Packer(text, pad);
  const ink = inkOf(text, { start: from, end: text.length });
  for (const line of linesOf(text, ink.start)) {
    if (line.start >= ink.end) break;
    if (line.start < line.end) readRow(text, line, separator, packer);
    packer.endRow(line.end);
  }
  return { grid: packer.finish(), notes: [] };
}
