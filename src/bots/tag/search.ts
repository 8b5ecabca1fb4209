// Looks ahead by alpha-beta search. It counts positions, not time, so a view always gets one answer.
import { parseBoard } from "../../games/bubbles/board.ts";
import { nameOf, SQUARES, type Square, squareNamed } from "../../games/bubbles/squares.ts";
import { GOAL } from "../../games/tag/options.ts";
import { allowedSquares, otherSeat } from "../../games/tag/rules.ts";
import type { TagView } from "../../games/tag/types.ts";
import type { Rating } from "../playbook.ts";
import { SearchBoard } from "./search-board.ts";

/** A win is worth this, less the moves before it, so that the quickest is best. A loss is the reverse. */
const WIN = 1_000;
const DEEPEST = 24;
/** The expert looks one move deeper until it has seen this many positions, */
const ENOUGH_POSITIONS = 70_000;
/** and gives up a look that takes it past this many. */
const MOST_POSITIONS = 400_000;

export const isWon = (worth: number): boolean => worth >= WIN - DEEPEST;
export const isLost = (worth: number): boolean => isWon(-worth);
/** For a worth that is won or lost: the moves of both players until the end, the rated one included. */
export const movesToEnd = (worth: number): number => WIN - Math.abs(worth) + 1;

class Search {
  positions = 0;
  readonly #board: SearchBoard;
  readonly #squares: readonly Square[];
  readonly #own: number;
  readonly #other: number;
  readonly #lists = Array.from({ length: DEEPEST }, () => new Uint8Array(SQUARES.length));
  /** By ply and square: the reply that was last best there. Trying it first prunes the most. */
  readonly #bestReplies = new Uint8Array(DEEPEST * SQUARES.length);

  constructor({ board: rows, last, scores, toMove }: TagView) {
    const board = parseBoard(rows);
    this.#board = new SearchBoard(board);
    this.#squares = toMove === null ? [] : allowedSquares(board, squareNamed(last ?? ""));
    this.#own = scores[toMove ?? 0];
    this.#other = scores[otherSeat(toMove ?? 0)];
  }

  rate(depth: number): Rating[] {
    return this.#squares.map((square) => ({
      move: nameOf(square),
      worth: this.#worthOf(square, this.#own, this.#other, 0, depth, -WIN, WIN),
    }));
  }

  /** The mover's lead after `depth` moves, this one first. Beyond `low` or `high` it is only a bound. */
  #worthOf(
    square: Square,
    own: number,
    other: number,
    ply: number,
    depth: number,
    low: number,
    high: number,
  ): number {
    this.positions++;
    const score = own + this.#board.points(square);
    if (score >= GOAL) return WIN - ply;
    const replies = this.#lists[ply];
    if (depth === 1 || !replies || this.positions > MOST_POSITIONS) return score - other;

    const popped = this.#board.play(square);
    const count = this.#board.allowed(square, replies);
    const slot = ply * SQUARES.length + square;
    moveToFront(replies, count, this.#bestReplies[slot] ?? 0);
    let worth = WIN;
    for (let n = 0; n < count && worth > low; n++) {
      const reply = replies[n] ?? 0;
      const floor = -Math.min(high, worth);
      const left = -this.#worthOf(reply, other, score, ply + 1, depth - 1, floor, -low);
      if (left >= worth) continue;
      worth = left;
      if (worth < high) this.#bestReplies[slot] = reply;
    }
    this.#board.undo(square, popped);
    return worth;
  }
}

function moveToFront(squares: Uint8Array, count: number, square: Square): void {
  for (let n = 1; n < count; n++) {
    if (squares[n] !== square) continue;
    squares[n] = squares[0] ?? 0;
    squares[0] = square;
    return;
  }
}

/** Each allowed square's worth: the mover's lead after `depth` moves of best play, or a win or loss. */
export function rateToDepth(view: TagView, depth: number): Rating[] {
  return new Search(view).rate(depth);
}

/** The same, as deep as the expert looks. It stops at the quickest win. */
export function rateDeeply(view: TagView): Rating[] {
  const search = new Search(view);
  let ratings = search.rate(2);
  for (let depth = 3; depth <= DEEPEST && search.positions < ENOUGH_POSITIONS; depth++) {
    if (ratings.some(({ worth }) => isWon(worth)) || ratings.every(({ worth }) => isLost(worth)))
      break;
    const deeper = search.rate(depth);
    if (search.positions <= MOST_POSITIONS) ratings = deeper;
  }
  return ratings;
}
