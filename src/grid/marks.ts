import { EMPTY, FILLED } from "./tetris.ts";

export const FILLED_MARKS = "xX#█■1";
/** A space is an empty cell too. */
export const VISIBLE_EMPTY_MARKS = "._-0□";

const CELLS = new Map<string, string>([
  ...[...FILLED_MARKS].map((mark) => [mark, FILLED] as const),
  ...[...VISIBLE_EMPTY_MARKS, " "].map((mark) => [mark, EMPTY] as const),
]);

/** The cell that a character stands for, if it is a mark. */
export function cellOf(character: string): string | undefined {
  return CELLS.get(character);
}
