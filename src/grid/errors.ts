import { ValueError } from "../engine/errors.ts";
import type { PackedGrid } from "./packed-grid.ts";
import { type Place, placeOf } from "./text-lines.ts";

const LONGEST_SHOWN = 40;
const INVISIBLE = /[\p{Cc}\p{Cf}]/u;
const UNDECODED = "\ufffd";
const NAMES = new Map([
  ["\t", "a tab"],
  ["\n", "the end of the line"],
  ['"', "a quotation mark"],
  ["\\", "a backslash"],
]);

/** A fault at one place in a grid's text. The message names the place too. */
export class GridError extends ValueError {
  readonly place: Place;

  constructor(message: string, place: Place) {
    super(message);
    this.place = place;
  }
}

/** Rows of unequal length: the one fault that padding mends. */
export class RaggedError extends ValueError {
  readonly grid: PackedGrid;
  /** The first row of the commonest length, and the first of any other. Both count from 0. */
  readonly rows: { readonly usual: number; readonly odd: number };

  constructor(message: string, grid: PackedGrid, rows: RaggedError["rows"]) {
    super(message);
    this.grid = grid;
    this.rows = rows;
  }
}

/** Blank columns that may be cells or layout, where that decides the count. */
export class BlanksError extends ValueError {
  constructor(asCells: number, asLayout: number) {
    super(
      "Some columns are blank in every row. " +
        `The count is ${asCells} if they are empty cells, and ${asLayout} if they are only layout.`,
    );
  }
}

export function faultAt(text: string, at: number, fault: string): GridError {
  const place = placeOf(text, at);
  return new GridError(`At line ${place.line}, column ${place.column}, ${fault}.`, place);
}

/** A piece of the text as its writer sees it: short, in quotes, and with no escapes to puzzle over. */
export function shown(piece: string): string {
  const start = piece.slice(0, LONGEST_SHOWN).split(INVISIBLE).join(" ").trim();
  return `"${start}${piece.length > LONGEST_SHOWN ? "…" : ""}"`;
}

/** The character at an offset, with its code if it could be mistaken for another. */
export function characterAt(text: string, at: number): string {
  const code = text.codePointAt(at);
  if (code === undefined) return "the end of the text";
  const character = String.fromCodePoint(code);
  const number = `(U+${code.toString(16).toUpperCase().padStart(4, "0")})`;
  if (INVISIBLE.test(character)) return NAMES.get(character) ?? `an invisible character ${number}`;
  return NAMES.get(character) ?? (code < 128 ? `"${character}"` : `"${character}" ${number}`);
}

/** The fault for what is no cell: the character at an offset, or a longer word that starts there. */
export function strayAt(text: string, at: number, word = text.charAt(at)): GridError {
  if (word.includes(UNDECODED)) {
    const fault = "a character that cannot be decoded is not a cell. Save the file as UTF-8";
    return faultAt(text, at + word.indexOf(UNDECODED), fault);
  }
  const hidden = word.search(INVISIBLE);
  const place = at + Math.max(0, hidden);
  const found = word.length > 1 && hidden < 0 ? shown(word) : characterAt(text, place);
  const advice = 'Write "x" for a filled cell and "." for an empty one';
  return faultAt(text, place, `${found} is not a cell. ${advice}`);
}
