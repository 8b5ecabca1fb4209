import { decoder, type Page } from "tetris-fumen";
import { characterAt, faultAt } from "./errors.ts";
import { Packer } from "./packed-grid.ts";
import type { Reading, Source } from "./reading.ts";
import { EMPTY, FILLED } from "./tetris.ts";

const WIDTH = 10;
const HEIGHT = 23;
/** A field, a piece and the longest comment, with room for a "?" after every 47 characters. */
const LONGEST_PAGE = 6000;

function rowsOf({ field }: Page): string[][] {
  return Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => (field.at(x, HEIGHT - 1 - y) === "_" ? EMPTY : FILLED)),
  );
}

/**
 * The decoder takes whole pages only, and is slow on many. So it is given more and more
 * of the code, until that makes one page.
 */
function firstPage(code: string): { rows: string[][]; hasPiece: boolean; length: number } | null {
  for (let length = 1; length <= code.length; length++) {
    try {
      const [page] = decoder.decode(`v115@${code.slice(0, length)}`);
      if (page) return { rows: rowsOf(page), hasPiece: page.operation !== undefined, length };
    } catch {
      // The page goes on, or is damaged.
    }
  }
  return null;
}

/** Reads the first page of a fumen code, whose data begins at `from`. */
export function readFumen({ text, from }: Source): Reading {
  const data = /^(?:[A-Za-z\d+/?\s]|%2B|%2F|%3F)*/i.exec(text.slice(from, from + LONGEST_PAGE));
  const written = data?.[0] ?? "";
  const code = decodeURIComponent(written).replace(/[?\s]/g, "");
  const page = firstPage(code);
  if (!page) {
    const end = from + written.trimEnd().length;
    const found = /\S/.test(text.charAt(end)) ? ` by ${characterAt(text, end)}` : "";
    throw faultAt(text, end, `the fumen code is damaged, or cut short${found}. Copy it again`);
  }
  const packer = new Packer();
  // The empty air above the stack is left out. With no stack, -1 leaves the bottom row.
  for (const row of page.rows.slice(page.rows.findIndex((cells) => cells.includes(FILLED)))) {
    for (const cell of row) packer.add(cell);
    packer.endRow();
  }
  const notes = [
    ...(page.length < code.length ? ["Only the fumen's first page was read."] : []),
    ...(page.hasPiece ? ["The fumen's piece in play was left out."] : []),
  ];
  return { grid: packer.finish(), notes };
}
