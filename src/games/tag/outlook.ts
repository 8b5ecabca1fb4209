// What the squares would bring the player to move, worked out from the view.
import { type Board, parseBoard } from "../bubbles/board.ts";
import { nameOf, type Square, squareNamed } from "../bubbles/squares.ts";
import type { PopEvent } from "../bubbles/types.ts";
import { GOAL } from "./options.ts";
import { allowedSquares, placeOn } from "./rules.ts";
import type { TagView } from "./types.ts";

export interface Prospect {
  readonly square: string;
  /** What a bubble there would pop and score. */
  readonly pop: PopEvent | null;
  readonly wins: boolean;
  /** The squares on which the other player could then make a cross. None after a winning move. */
  readonly crossesGiven: readonly string[];
}

export interface CrossThreats {
  /** Where the player to move can make a cross, and so win. */
  readonly crosses: readonly string[];
  /** The allowed squares that would hand the other player a cross. */
  readonly risky: readonly string[];
}

const isCross = (pop: PopEvent | null): boolean => pop !== null && pop.lines > 1;

function crossesAfter(board: Board, last: Square): string[] {
  return allowedSquares(board, last)
    .filter((square) => isCross(placeOn(board, square).pop))
    .map(nameOf);
}

/** One for each allowed square, in reading order. None once the game is over. */
export function prospects(view: TagView): Prospect[] {
  if (view.toMove === null) return [];
  const before = parseBoard(view.board);
  const needed = GOAL - view.scores[view.toMove];
  return allowedSquares(before, squareNamed(view.last ?? "")).map((square) => {
    const { board, pop } = placeOn(before, square);
    const wins = (pop?.points ?? 0) >= needed;
    const crossesGiven = wins ? [] : crossesAfter(board, square);
    return { square: nameOf(square), pop, wins, crossesGiven };
  });
}

export function crossThreats(view: TagView): CrossThreats {
  const all = prospects(view);
  return {
    crosses: all.filter(({ pop }) => isCross(pop)).map(({ square }) => square),
    risky: all.filter(({ crossesGiven }) => crossesGiven.length > 0).map(({ square }) => square),
  };
}
