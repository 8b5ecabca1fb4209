import { overflowOf } from "../../../games/drystone/outlook.ts";
import type { Cell, DrystoneView } from "../../../games/drystone/types.ts";
import { EMPTY_MARK, MORTAR_MARK } from "../../../games/drystone/wall.ts";

/** What is drawn with one outline: a stone or what is left of it, some mortar, or a bit of ruin. */
export interface Piece {
  readonly mark: string;
  readonly seed: number;
  readonly cells: Cell[];
}

/** A ruin has no stones of its own, so it is laid in pairs of cells, staggered from row to row. */
function rubbleSeed(marks: string, x: number): number {
  return Math.floor((x + (marks.search(/[^x]/) & 1)) / 2);
}

export function piecesOf(view: DrystoneView): Piece[] {
  const pieces = new Map<number | string, Piece>();
  for (const [fromTop, marks] of view.board.entries()) {
    const y = view.board.length - 1 - fromTop;
    for (const [x, mark] of [...marks].entries()) {
      if (mark === EMPTY_MARK) continue;
      const number = view.stoneNumbers[fromTop]?.[x];
      const seed = number || (mark === MORTAR_MARK ? 0 : rubbleSeed(marks, x));
      const key = number || `${mark} ${y} ${seed}`;
      const piece = pieces.get(key) ?? { mark, seed, cells: [] };
      piece.cells.push([x, y]);
      pieces.set(key, piece);
    }
  }
  const overflow = overflowOf(view);
  if (overflow) pieces.set(view.stones, { ...overflow, seed: view.stones });
  return [...pieces.values()];
}

/** What the last move added to the wall, where it lay before any row sank. */
export function addedPieces({ events, stones }: DrystoneView): Piece[] {
  return events.flatMap((event) => {
    if (event.type === "set") return [{ mark: event.stone, seed: stones, cells: [...event.cells] }];
    return event.type === "mortar" ? [{ mark: MORTAR_MARK, seed: 0, cells: [...event.cells] }] : [];
  });
}

/** The lowest hole that is walled in on every side: a home for a mouse. */
export function mouseHole({ board }: DrystoneView): Cell | undefined {
  for (let row = board.length - 1; row > 0; row--) {
    const isOpen = (x: number, down: number): boolean => board[row + down]?.[x] === EMPTY_MARK;
    const x = [...(board[row] ?? "")].findIndex(
      (_, x) =>
        isOpen(x, 0) && !(isOpen(x - 1, 0) || isOpen(x + 1, 0) || isOpen(x, -1) || isOpen(x, 1)),
    );
    if (x >= 0) return [x, board.length - 1 - row];
  }
  return undefined;
}
