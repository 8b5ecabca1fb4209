import { faultAt } from "./errors.ts";
import type { Source } from "./reading.ts";
import type { Span } from "./text-lines.ts";

/** Goes through a grid's rows afresh at each call, since a list of millions would fill the memory. */
export type Rows = () => Iterable<Span>;

/** A row's number with what parts it from the cells: a separator, a blank or nothing before a frame. */
const LEADING = /^ *"?(\d{1,8})"?(?:[:.)]?(?: |$|(?=[|│┃║]))|[,;\t])/;
const TRAILING = /(?:[ ,;\t]|(?<=[|│┃║]))(\d{1,8}) {0,8}$/;
/** A header that names every column but the first, or names that as one of row numbers. */
const CORNER = /^"?(?:|id|row|index|unnamed: 0)"?(?:[,;\t][^,;\t]+)+$|^ +0 +1\b/i;
const BARE_DIGIT = /(?<![\d.]|e[+-])[01]+(?!\d|\.\d)/;

/** A row of a picture that starts or ends with a 0 or a 1, and the gap between that and the rest. */
const DIGIT_FIRST = /^ *(?<digit>[01])(?<gap>[:.)]? +|[:.)]?(?=[|│┃║]))(?<cells>\S.*\S) *$/;
const DIGIT_LAST = /^ *(?<cells>\S.*\S)(?<gap> +)(?<digit>[01]) *$/;

/**
 * Whether the 0 or 1 beside a picture's only rows is set apart as a number, by punctuation or a frame.
 * @throws GridError if a gap alone sets it apart, and the count depends on what it is.
 */
function isSetApart(text: string, rows: Rows, pattern: RegExp): boolean {
  const parts = [...rows()].map(({ start, end }) => {
    const row = text.slice(start, end);
    const found = (pattern === LEADING ? DIGIT_FIRST : DIGIT_LAST).exec(row);
    const { digit, gap = "", cells = "" } = found?.groups ?? {};
    const at = start + (pattern === LEADING ? row.indexOf("0") : row.lastIndexOf("0"));
    return { digit, gap, cells, at };
  });
  if (parts.some(({ digit, gap }) => !digit || gap !== parts[0]?.gap)) return false;
  if (parts.every(({ cells }) => /^[|│┃║]/.test(cells))) return true;
  // A gap that the cells have too is only the picture's spacing.
  if (parts.some(({ gap, cells }) => cells.includes(gap))) return false;
  if (parts.every(({ gap }) => gap.trim() !== "")) return true;
  const doubtful = parts.find(({ digit, cells }) => digit === "0" && !/[._0□-]/.test(cells));
  if (!doubtful) return false;
  const fault = '"0" could be an empty cell or the number of its row';
  throw faultAt(text, doubtful.at, `${fault}. Remove the numbers, or the gap beside them`);
}

/** Whether each row has a number, one more or one less than the last, that cannot be a cell. */
function isNumbered(
  { text, header }: Source,
  rows: Rows,
  pattern: RegExp,
  isPicture: boolean,
): boolean {
  let [count, last, step] = [0, 0, 0];
  let [exceedsOne, hasCells, hasDigitCells] = [false, false, false];
  for (const { start, end } of rows()) {
    const row = text.slice(start, end);
    const digits = pattern.exec(row)?.[1];
    if (digits === undefined) return false;
    if (++count === 2) step = Number(digits) - last;
    if (count > 1 && (Math.abs(step) !== 1 || Number(digits) !== last + step)) return false;
    last = Number(digits);
    const cells = row.replace(pattern, "");
    exceedsOne ||= /[2-9]/.test(digits);
    hasCells ||= /[^\s,;._-]/.test(cells);
    hasDigitCells ||= BARE_DIGIT.test(cells);
  }
  if (count === 1 && last > 1) return false;
  if (exceedsOne && (count > 2 || header !== undefined)) return true;
  // So few numbers could be cells, unless the header or the marks beside them say otherwise.
  if (pattern === LEADING && step >= 0 && CORNER.test(header ?? "")) return true;
  if (exceedsOne) return hasCells && !hasDigitCells;
  const namesFirstColumn = /[,;\t]/.test(header ?? "") && !isPicture;
  const isUsual = pattern === LEADING && last === 1 && !namesFirstColumn;
  if (isUsual && hasCells && !hasDigitCells) return true;
  return isPicture && count <= 2 && isSetApart(text, rows, pattern);
}

/** In a picture, a short number may be followed by more blanks, to keep the rows in line. */
function sharedMargin(text: string, rows: Rows): number {
  let widest = 0;
  for (const { start, end } of rows()) {
    widest = Math.max(widest, LEADING.exec(text.slice(start, end))?.[0].length ?? 0);
  }
  for (const { start, end } of rows()) {
    if (
      text
        .slice(start, Math.min(end, start + widest))
        .replace(LEADING, "")
        .trim()
    )
      return 0;
  }
  return widest;
}

/** The rows without the numbers beside them, or null if they have none. */
export function withoutNumbers(source: Source, rows: Rows, isPicture = false): Rows | null {
  const { text } = source;
  const pattern = [LEADING, TRAILING].find((each) => isNumbered(source, rows, each, isPicture));
  if (!pattern) return null;
  const margin = isPicture && pattern === LEADING ? sharedMargin(text, rows) : 0;
  return function* cut(): Generator<Span> {
    for (const { start, end } of rows()) {
      const length = margin || (pattern.exec(text.slice(start, end))?.[0].length ?? 0);
      if (pattern === TRAILING) yield { start, end: end - length };
      else yield { start: Math.min(end, start + length), end };
    }
  };
}

export const NUMBERS_NOTE = "Skipped the row numbers.";
