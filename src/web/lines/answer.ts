import { decodeText } from "../../engine/decode-text.ts";
import { ValueError } from "../../engine/errors.ts";
import { quote } from "../../engine/quote.ts";
import { checkSize } from "../../engine/size-limit.ts";
import { GridError, RaggedError } from "../../grid/errors.ts";
import { GRID_LIMIT } from "../../grid/limit.ts";
import { countLines } from "../../grid/packed-grid.ts";
import { readGrid } from "../../grid/read-grid.ts";
import type { Reading } from "../../grid/reading.ts";
import { linesOf, type Place, plainText } from "../../grid/text-lines.ts";

export interface Question {
  readonly input: string | File;
  readonly pad: boolean;
}

/** A line near a fault. The one with the fault in it says at which of its characters. */
export interface ExcerptLine {
  readonly number: number;
  readonly characters: readonly string[];
  readonly faultAt: number | null;
}

export interface Fault {
  readonly message: string;
  readonly excerpt: readonly ExcerptLine[];
  readonly canPad: boolean;
}

export type Answer = (Reading & { readonly lines: number }) | Fault;

const LINES_AROUND = 3;
const COLUMNS_AROUND = 7;

function excerptOf(text: string, place: Place): ExcerptLine[] {
  const excerpt: ExcerptLine[] = [];
  const left = Math.max(0, place.column - 1 - COLUMNS_AROUND);
  let number = 0;
  // A fault may lie just past the last line.
  for (const { start, end } of linesOf(`${text}\n`)) {
    if (++number < place.line - LINES_AROUND) continue;
    if (number > place.line + LINES_AROUND) break;
    const shown = text.slice(start + left, Math.min(end, start + place.column + COLUMNS_AROUND));
    const faultAt = number === place.line ? place.column - 1 - left : null;
    if (faultAt === null && start === text.length) break;
    excerpt.push({ number, characters: [...shown.padEnd((faultAt ?? -1) + 1)], faultAt });
  }
  return excerpt;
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

export async function answer({ input, pad }: Question): Promise<Answer> {
  let text = "";
  try {
    text = await textOf(input);
    const reading = await readGrid(text, { pad });
    return { ...reading, lines: countLines(reading.grid) };
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    const excerpt = error instanceof GridError ? excerptOf(plainText(text), error.place) : [];
    return { message: error.message, excerpt, canPad: error instanceof RaggedError };
  }
}
