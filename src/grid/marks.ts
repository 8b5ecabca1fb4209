import { EMPTY, FILLED } from "./tetris.ts";

const FILLED_MARKS = "xX#█■1";
const EMPTY_MARKS = " ._-0□";

const CELLS = new Map<string, string>([
  ["", EMPTY],
  ...[...FILLED_MARKS].map((mark) => [mark, FILLED] as const),
  ...[...EMPTY_MARKS].map((mark) => [mark, EMPTY] as const),
]);

// A spreadsheet writes true and false in its user's language, and perhaps a decimal comma.
const ONE = /^(?:\+?1(?:\.0*|,0+)?(?:e[+-]?0+)?|true|wahr|vrai|waar|vero|verdadei?ro)$/i;
const ZERO = /^(?:[+-]?0(?:\.0*|,0+)?(?:e[+-]?0+)?|false|falsch|faux|onwaar|falso)$/i;

/** The cell that a mark stands for, or a spelling of one, zero, true or false. */
export function cellOf(written: string): string | undefined {
  if (written.length <= 1) return CELLS.get(written);
  if (ONE.test(written)) return FILLED;
  return ZERO.test(written) ? EMPTY : undefined;
}

/** Whether two ways to write an empty cell mean the same, as "0" and "0.0" do. */
export function isSameMark(one: string, other: string): boolean {
  return one === other || (ZERO.test(one) && ZERO.test(other));
}
