// What the games with a wall and stones share.
import { INITIALS } from "../../games/drystone/stones.ts";
import { EMPTY_MARK } from "../../games/drystone/wall.ts";
import { upTo } from "./encoding.ts";

/** `3:1` is the stone turned clockwise once, with its left edge in column 3. */
export function dropNames(columns: number): string[] {
  return [0, 1, 2, 3].flatMap((turns) => upTo(columns).map((column) => `${column}:${turns}`));
}

export function filledCells(board: readonly string[]): number[] {
  return [...board.join("")].map((mark) => Number(mark !== EMPTY_MARK));
}

/** For each stone, a 1 at its kind among six numbers. A missing stone is six zeros. */
export function oneHot(stones: readonly (string | null | undefined)[]): number[] {
  return stones.flatMap((stone) => INITIALS.map((initial) => Number(initial === stone)));
}
