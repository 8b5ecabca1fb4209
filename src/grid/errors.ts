import { ValueError } from "../engine/errors.ts";
import { quote } from "../engine/quote.ts";
import { type Place, placeOf } from "./text-lines.ts";

/** A fault at one place in a grid's text. The message names the place too. */
export class GridError extends ValueError {
  readonly place: Place;

  constructor(message: string, place: Place) {
    super(message);
    this.place = place;
  }
}

/** Rows of unequal length: the one fault that padding mends. */
export class RaggedError extends GridError {}

export function faultAt(text: string, at: number, fault: string): GridError {
  const place = placeOf(text, at);
  return new GridError(`At line ${place.line}, column ${place.column}, ${fault}.`, place);
}

/** The character at an offset, with its code if it could be mistaken for another. */
export function characterAt(text: string, at: number): string {
  const code = text.codePointAt(at);
  if (code === undefined) return "the end of the text";
  const shown = quote(String.fromCodePoint(code));
  return code < 128 ? shown : `${shown} (U+${code.toString(16).toUpperCase().padStart(4, "0")})`;
}

export function strayAt(text: string, at: number): GridError {
  const advice = 'Write "x" for a filled cell and "." for an empty one';
  return faultAt(text, at, `${characterAt(text, at)} is not a cell. ${advice}`);
}
