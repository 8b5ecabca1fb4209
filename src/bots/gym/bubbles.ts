import { NAMES, SIDE, squareNamed } from "../../games/bubbles/squares.ts";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { type Encoding, type Layout, repeated } from "./encoding.ts";

const PLANE = SIDE * SIDE;

const LAYOUT: Layout = {
  shape: [4, SIDE, SIDE],
  high: [...repeated(1, 3 * PLANE), ...repeated(255, PLANE)],
  actions: NAMES,
};

/** Four planes: the bubbles, the blockers, the next blocker where it is known, and the multiplier. */
export const bubblesEncoding: Encoding<unknown, BubblesView> = {
  layout: () => LAYOUT,
  observe({ board, nextBlocker = "", multiplier }, numbers): void {
    const marks = board.join("");
    for (let square = 0; square < PLANE; square++) {
      if (marks[square] === "o") numbers[square] = 1;
      else if (marks[square] === "#") numbers[PLANE + square] = 1;
    }
    const next = squareNamed(nextBlocker);
    if (next !== undefined) numbers[2 * PLANE + next] = 1;
    numbers.fill(multiplier, 3 * PLANE);
  },
};
