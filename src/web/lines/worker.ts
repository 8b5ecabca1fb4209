// Reads a grid and counts its lines, or cuts out the text around its fault.
import { quote, ValueError } from "../../engine/errors.ts";
import { checkSize, decodeText } from "../../engine/files.ts";
import { raggedMessage } from "../../grid/draft.ts";
import { BlanksError, GridError, RaggedError } from "../../grid/errors.ts";
import { countLines, rowAt, rowLength } from "../../grid/packed-grid.ts";
import { readGrid } from "../../grid/read-grid.ts";
import { GRID_LIMIT, type Reading, type ReadOptions } from "../../grid/reading.ts";
import { linesOf, type Place, plainText } from "../../grid/text-lines.ts";

export interface ReadRequest extends ReadOptions {
  readonly input: string | File;
}

/** A line or row near a fault. The one with the fault in it says at which of its cells. */
export interface ExcerptLine {
  readonly number: number;
  readonly cells: readonly string[];
  readonly faultAt: number | null;
}

export interface Fault {
  readonly message: string;
  readonly excerpt: readonly ExcerptLine[];
  /** The option that would let the text be counted. */
  readonly remedy?: keyof ReadOptions;
}

export type ReadResult = (Reading & { readonly lines: number }) | Fault;

const LINES_AROUND = 3;
const COLUMNS_AROUND = 7;

/** The part of a line that is drawn, for a fault in the cell `x` of the same line or one near it. */
function excerptLine(
  number: number,
  cells: string | string[],
  x: number,
  isAtFault: boolean,
): ExcerptLine {
  const left = Math.max(0, x - COLUMNS_AROUND);
  const shown = [...cells.slice(left, x + COLUMNS_AROUND + 1)];
  while (isAtFault && shown.length <= x - left) shown.push(" ");
  return { number, cells: shown, faultAt: isAtFault ? x - left : null };
}

function textExcerpt(text: string, place: Place): ExcerptLine[] {
  const lines = new Map<number, string>();
  let number = 0;
  // A fault may lie just past the last line.
  for (const { start, end } of linesOf(`${text}\n`)) {
    if (++number > place.line + LINES_AROUND) break;
    if (number > place.line && start === text.length) break;
    if (number >= place.line - LINES_AROUND) lines.set(number, text.slice(start, end));
  }
  // Cells copied from a spreadsheet are drawn as cells, without the tabs between them.
  const faulty = lines.get(place.line) ?? "";
  const hasTabs = faulty.includes("\t");
  const x = hasTabs ? faulty.slice(0, place.column - 1).split("\t").length - 1 : place.column - 1;
  return [...lines].map(([each, line]) =>
    excerptLine(
      each,
      hasTabs ? line.split("\t", x + COLUMNS_AROUND + 1) : line,
      x,
      each === place.line,
    ),
  );
}

/** The rows around the odd one, with its first extra or missing cell marked. */
function raggedExcerpt({ grid, rows: { usual, odd } }: RaggedError): ExcerptLine[] {
  const x = Math.min(rowLength(grid, usual), rowLength(grid, odd));
  const top = Math.max(0, odd - LINES_AROUND);
  const length = Math.min(grid.height, odd + LINES_AROUND + 1) - top;
  return Array.from({ length }, (_, index) => top + index).map((y) =>
    excerptLine(y + 1, rowAt(grid, y), x, y === odd),
  );
}

function faultOf(error: ValueError, text: string): Fault {
  if (error instanceof RaggedError) {
    const message = raggedMessage(error.grid, error.rows);
    return { message, excerpt: raggedExcerpt(error), remedy: "pad" };
  }
  const { message } = error;
  if (error instanceof BlanksError) return { message, excerpt: [], remedy: "blanks" };
  const excerpt = error instanceof GridError ? textExcerpt(plainText(text), error.place) : [];
  return { message, excerpt };
}

async function textOf(input: string | File): Promise<string> {
  if (typeof input === "string") {
    checkSize("The text", new Blob([input]).size, GRID_LIMIT);
    return input;
  }
  checkSize(quote(input.name), input.size, GRID_LIMIT);
  const bytes = await input.arrayBuffer().catch(() => {
    throw new ValueError(`${quote(input.name)} cannot be read. Is it a folder, or has it changed?`);
  });
  return decodeText(new Uint8Array(bytes));
}

async function answer({ input, ...options }: ReadRequest): Promise<ReadResult> {
  let text = "";
  try {
    text = await textOf(input);
    const reading = await readGrid(text, options);
    return { ...reading, lines: countLines(reading.grid) };
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    return faultOf(error, text);
  }
}

addEventListener("message", ({ data }: MessageEvent<ReadRequest>) => {
  answer(data).then((result) => postMessage(result), reportError);
});
