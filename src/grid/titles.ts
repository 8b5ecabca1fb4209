// Tells the titles above a grid from its first row. In doubt a line is a row, so that its stray
// mark is named: a refusal costs a moment, but a skipped row gives a wrong count.

import { cellOf } from "./draft.ts";
import { shown } from "./errors.ts";
import { linesOf, SAMPLE, sampleOf } from "./text-lines.ts";

/** Blanks, and what separates or frames cells. */
const NEUTRAL = /[\s,;"'|\u2500-\u257f]+/;
/** The letters by which people draw falling pieces and garbage, and "o" for an empty cell. */
const PIECES = /^[ijlostzgx]+$/i;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const DATE = /\b20\d\d-\d\d-\d\d\b/;
const MOST_NAMED = 20;
/** A text with more lines of prose than this is no grid, and is refused without reading on. */
const MOST_TITLES = 1000;

function isCell(written: string): boolean {
  return cellOf(written) !== undefined;
}

/** Whether names count up from their start, as A B C, 0 1 2 and X1 X2 do. */
function countsUp(names: readonly string[]): boolean {
  const [, prefix, first] = /^(\D*)([01])$/.exec(names[0] ?? "") ?? [];
  if (names.length < 2 || names.every((name) => isCell(name))) return false;
  return names.every((name, x) =>
    first === undefined
      ? x >= 26 || name.toLowerCase() === String.fromCharCode(97 + x)
      : [Number(first) + x, (Number(first) + x) % 10].some(
          (number) => name === `${prefix}${number}`,
        ),
  );
}

function namesColumns(line: string, words: readonly string[], below: readonly string[]): boolean {
  // Above its row numbers pandas leaves a gap, and its names "0" and "1" would pass for cells.
  const hasGap = /^[,;\t]/.test(line) && !words.some(isCell);
  if (hasGap || /^(?:[,;\t]| {2,})0(?:[,;\t]1| {2,}1)?$/.test(line)) {
    const isNumbered = below.every((row, y) => row.startsWith(`${y}${line[0]}`));
    if (isNumbered && below.length > 0) return true;
  }
  const [first = "", ...rest] = words;
  if (rest.length === 0) return first === "A" || (first.length > 2 && countsUp([...first]));
  return countsUp(words) || (first.length > 1 && countsUp(rest));
}

/** A word of a language, as "Board" and "grid" are, and "ooxoo" and "RRGGBB" are not. */
function isProse(word: string): boolean {
  const letters = /\p{L}{3,}/u.exec(word)?.[0] ?? "";
  if (letters.length * 2 <= word.length && isCell(word.charAt(0))) return false;
  if (isCell(word) || /(.)\1\1|xx|^[ox]*$/i.test(letters)) return false;
  if (/^\p{Lu}\p{Ll}+$/u.test(letters)) return true;
  return (
    /^[^x]*[aeiou][^x]*$/i.test(letters) &&
    !PIECES.test(letters) &&
    new Set(letters).size === letters.length
  );
}

function isTitle(line: string, below: readonly string[]): boolean {
  const words = line.split(NEUTRAL).filter(Boolean);
  if (namesColumns(line, words, below)) return true;

  const fields = line
    .split(/[,;\t]/)
    .map((field) => field.replaceAll('"', "").trim())
    .filter(Boolean);
  if (fields.some(isCell) || new Set(fields).size < fields.length) return false;
  if (words.every((word) => [...word].length === 1)) return false;
  if (words.filter(isCell).length * 2 > words.length) return false;
  // R quotes the names of its columns, however short they are.
  if (/^"[A-Z]\d+"$/.test(line)) return true;
  if (words.some(isProse) || DATE.test(line)) return true;

  const characters = [...words.join("")];
  const others = characters.filter((character) => !isCell(character) && character !== "+");
  if (others.length * 2 <= characters.length || PIECES.test(others.join(""))) return false;
  const isAsWide = (row: string): boolean =>
    [...row].length === [...line].length || [...row.trim()].length === [...line.trim()].length;
  return below.length > 0 && (/[,;\t]/.test(line) || !below.some(isAsWide));
}

interface Titles {
  /** The offset below the last title. */
  readonly from: number;
  readonly header?: string;
  readonly notes: string[];
}

/** Finds where the titles end, by `until` at the latest. A comment is passed without a note. */
export function skipTitles(text: string, until = text.length, comment?: RegExp): Titles {
  const notes: string[] = [];
  let [from, number, titles, lastTitle] = [0, 0, 0, 0];
  let header: string | undefined;
  for (const { start, end } of linesOf(text.slice(0, until))) {
    number++;
    if (start === end) continue;
    const line = text.slice(start, Math.min(end, start + SAMPLE.columns));
    if (comment?.test(line)) {
      from = end + 1;
      continue;
    }
    if (text.slice(start, end).replace(NEUTRAL, "") === "") continue;
    const below = sampleOf(text.slice(0, end + SAMPLE.lines * SAMPLE.columns), end + 1);
    // Dashes under a title are a row only if the grid has dashes too.
    const isUnderline =
      titles > 0 && UNDERLINE.test(line) && !below.some((row) => row.includes(line.charAt(0)));
    if (titles === MOST_TITLES || !(isUnderline || isTitle(line, below))) break;
    if (++titles <= MOST_NAMED) notes.push(`Skipped line ${number} as a title: ${shown(line)}.`);
    [from, lastTitle, header] = [end + 1, number, line];
  }
  if (titles > MOST_NAMED) notes.push(`Skipped every other title down to line ${lastTitle}.`);
  return { from, header, notes };
}

/** The notes on what stands above a list or a code, or null if there are rows among it. */
export function notesAbove(text: string, until: number): string[] | null {
  const { from, notes } = skipTitles(text, until, /^\s*#/);
  return text.slice(from, until).trim() === "" ? notes : null;
}
