import { EMPTY, FILLED } from "./tetris.ts";

const FILLED_MARKS = "xX#█■1";
const EMPTY_MARKS = " ._-0□";

const CELLS = new Map<string, string>([
  ...[...FILLED_MARKS].map((mark) => [mark, FILLED] as const),
  ...[...EMPTY_MARKS].map((mark) => [mark, EMPTY] as const),
]);

/** The cell that a character stands for, if it is a mark. */
export function cellOf(character: string): string | undefined {
  return CELLS.get(character);
}
