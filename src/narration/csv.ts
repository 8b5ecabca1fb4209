// CSV that a spreadsheet opens rightly.
import { printable } from "../engine/errors.ts";

/** Without the byte-order mark, Excel takes UTF-8 for the system's old code page. */
export const csvHeading = (names: string): string => `\ufeff${names}\r\n`;

/** A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first. */
export function textCell(text: string): string {
  return `"${printable(text)
    .replace(/^(?=\s*[=+\-@])/, "'")
    .replaceAll('"', '""')}"`;
}

export function csvOf(names: string, rows: readonly (readonly (string | number)[])[]): string {
  const lines = rows.map((cells) =>
    cells.map((cell) => (typeof cell === "string" ? textCell(cell) : cell)),
  );
  return csvHeading(names) + lines.map((cells) => `${cells.join(",")}\r\n`).join("");
}
