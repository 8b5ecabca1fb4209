import { cellOf, Draft } from "./draft.ts";
import { faultAt } from "./errors.ts";
import type { Source } from "./reading.ts";
import { NUMBERS_NOTE, withoutNumbers } from "./row-numbers.ts";
import { linesOf, type Span, sampleOf, trimmed } from "./text-lines.ts";

/** A tab between two cells, rather than an indent or a blank after a comma. */
const INNER_TAB = /[^\s,;] *\t\s*\S/;

function isMost(pieces: readonly string[], test: (piece: string) => boolean): boolean {
  return pieces.filter(test).length * 2 >= Math.max(1, pieces.length);
}

/** What separates the cells, if this is a table. One comma in a picture is only a slip. */
export function findSeparator({ text, from }: Source): string | undefined {
  const sample = sampleOf(text, from);
  const isOneCell = (line: string): boolean => cellOf(line.trim()) !== undefined;
  const separates = (separator: string): boolean =>
    sample.some((line) => line.includes(separator)) &&
    isMost(sample, (line) => line.includes(separator) || isOneCell(line));
  // The comma is tried last, since beside another separator it is a decimal comma.
  if (sample.some((line) => INNER_TAB.test(line)) && separates("\t")) return "\t";
  const punctuation = [";", ","].find(separates);
  if (punctuation) return punctuation;
  if (sample.every(isOneCell) && separates("\t")) return "\t";

  // Words such as "1.0" and "True", or anything in quotes, may stand alone or between spaces.
  const words = sample.flatMap((line) => line.trim().split(/ +/));
  // NumPy prints "1." and "0.", which a picture would take for two cells each.
  if (words.length > sample.length && words.every((word) => /^[01]\.$/.test(word))) return " ";
  const isLong = (word: string): boolean =>
    /^"/.test(word) || (/\d\.\d|[a-z]{2}/i.test(word) && isOneCell(word));
  const isWord = (word: string): boolean => isLong(word) || isOneCell(word);
  return words.some(isLong) && isMost(words, isWord) ? " " : undefined;
}

function readRow(text: string, row: Span, separator: string, draft: Draft): void {
  const blanks = separator === "\t" ? " " : " \t";
  const { start, end } = trimmed(text, row, blanks);
  for (let at = start; start < end && at <= end; ) {
    at = trimmed(text, { start: at, end }, blanks).start;
    const opening = text[at] === '"' || text[at] === "'" ? text.charAt(at) : "";
    let stop = opening ? text.indexOf(opening, at + 1) : at;
    if (stop < 0 || stop > end) throw faultAt(text, end, "a closing quote is missing");
    while (stop < end && text[stop] !== separator) stop++;
    let cell = trimmed(text, { start: at, end: stop });
    if (opening && text[cell.end - 1] === opening) {
      cell = trimmed(text, { start: at + 1, end: cell.end - 1 });
    }
    draft.add(text.slice(cell.start, cell.end), cell.start);
    at = stop + 1;
  }
  draft.endRow(row.end);
}

/** Reads CSV, as a spreadsheet or a program saves or copies it. */
export function readTable(source: Source, separator: string): Draft {
  const { text, from } = source;
  const draft = new Draft(text);
  const content = trimmed(
    text,
    { start: from, end: text.length },
    separator === "\t" ? " \n" : " \t\n",
  );
  function* lines(): Generator<Span> {
    for (const line of linesOf(text.slice(0, content.end), content.start)) {
      // An empty row would have its separators, so a line without even those is none.
      const { start, end } = trimmed(text, line, " ");
      if (start < end || separator === " ") yield line;
    }
  }
  const unnumbered = withoutNumbers(source, lines);
  if (unnumbered) draft.notes.push(NUMBERS_NOTE);
  for (const row of (unnumbered ?? lines)()) readRow(text, row, separator, draft);
  return draft;
}
