import { contentOf, openRuns, parseBoard, put } from "../../games/bubbles/board.ts";
import { popLines } from "../../games/bubbles/rules.ts";
import { SQUARES, squareNamed } from "../../games/bubbles/squares.ts";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { bestOf, type Turn } from "../bot.ts";

/** More than any square's promise, so that points always come first. */
const A_POINT = 4096;

/** The baseline: the most points now, and on a tie the square whose open runs hold the most bubbles. */
export function greedy({ view, moves }: Turn<BubblesView>): string {
  const board = parseBoard(view.board);
  const promise = SQUARES.map(() => 0);
  for (const run of openRuns(board)) {
    const bubbles = run.filter((square) => contentOf(board, square) === "bubble").length;
    for (const square of run) promise[square] = (promise[square] ?? 0) + 4 ** bubbles;
  }
  return bestOf(moves, (move) => {
    const square = squareNamed(move) ?? 0;
    const { pop } = popLines(put(board, square, "bubble"), square, view.multiplier);
    return A_POINT * (pop?.points ?? 0) + (promise[square] ?? 0);
  });
}
