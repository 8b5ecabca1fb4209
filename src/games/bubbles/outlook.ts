// What a player can work out from a view, for the screens that show it.
import { type Board, emptySquares, openRuns, parseBoard, put } from "./board.ts";
import { type Popped, popLines } from "./rules.ts";
import { nameOf, SQUARES, type Square, squareNamed } from "./squares.ts";
import type { BubblesView, PopEvent } from "./types.ts";

/** The names of the squares that can no longer be part of a line, in reading order. */
export function deadSquares(view: BubblesView): string[] {
  const live = new Set(openRuns(parseBoard(view.board)).flat());
  return SQUARES.filter((square) => !live.has(square)).map(nameOf);
}

/** What a bubble on an empty square leads to, before any blocker that cannot be foreseen. */
export function outcomeOn(board: Board, square: Square, view: BubblesView): Popped {
  const placed = put(board, square, "bubble");
  const foreseen = view.nextBlocker === undefined ? undefined : squareNamed(view.nextBlocker);
  if (foreseen === undefined) return popLines(placed, square, view.multiplier);
  if (view.blockerFirst) return popLines(put(placed, foreseen, "blocker"), square, view.multiplier);
  const popped = popLines(placed, square, view.multiplier);
  return { ...popped, board: put(popped.board, foreseen, "blocker") };
}

/** What a bubble would pop, for each square where it would pop something, by name. */
export function popsOnOffer(view: BubblesView): Map<string, PopEvent> {
  const board = parseBoard(view.board);
  const pops = new Map<string, PopEvent>();
  for (const square of emptySquares(board)) {
    const { pop } = outcomeOn(board, square, view);
    if (pop) pops.set(nameOf(square), pop);
  }
  return pops;
}

/** Whether two lines could still be popped at once: some square lies on open runs in two directions. */
export function canStillCross(view: Pick<BubblesView, "board">): boolean {
  const strides = new Map<Square, number>();
  return openRuns(parseBoard(view.board)).some((run) => {
    const stride = (run[1] ?? 0) - (run[0] ?? 0);
    return run.some((square) => {
      const other = strides.get(square) ?? stride;
      strides.set(square, stride);
      return other !== stride;
    });
  });
}
