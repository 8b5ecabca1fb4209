// A board that a search changes in place. Each row, column and diagonal is a byte of its bubbles,
// so a table tells at once what a square would pop. `search.test.ts` holds it to the rules.
import { type Board, contentOf } from "../../games/bubbles/board.ts";
import { AXES, SHORTEST_LINE, SIDE, SQUARES, type Square } from "../../games/bubbles/squares.ts";
import { touching } from "../../games/trails/touching.ts";

const DIRECTIONS = 4;

/** By direction and square: its track, named by the track's first square, and its place along it. */
const TRACK = new Uint8Array(SQUARES.length * DIRECTIONS);
const PLACE = new Uint8Array(SQUARES.length * DIRECTIONS);
/** The square at each place of each track. */
const SQUARE_AT = new Uint8Array(TRACK.length * SIDE);
for (const [square, axes] of AXES.entries()) {
  for (const [direction, { behind }] of axes.entries()) {
    const track = (behind.at(-1) ?? square) * DIRECTIONS + direction;
    TRACK[square * DIRECTIONS + direction] = track;
    PLACE[square * DIRECTIONS + direction] = behind.length;
    SQUARE_AT[track * SIDE + behind.length] = square;
  }
}

/** By a track's bubbles and a place: those that a new bubble there would pop with it, and how many. */
const POPPED = new Uint8Array(256 * SIDE);
const POPPED_COUNT = new Uint8Array(256 * SIDE);
for (let bubbles = 0; bubbles < 256; bubbles++) {
  for (let place = 0; place < SIDE; place++) {
    let [low, high] = [place, place];
    while (low > 0 && bubbles & (1 << (low - 1))) low--;
    while (bubbles & (1 << (high + 1))) high++;
    if (high - low + 1 < SHORTEST_LINE) continue;
    POPPED[bubbles * SIDE + place] = (2 << high) - (1 << low) - (1 << place);
    POPPED_COUNT[bubbles * SIDE + place] = high - low;
  }
}

const TOUCHING = SQUARES.map((square) => Uint8Array.from(touching(square)));
const ALL = Uint8Array.from(SQUARES);

export class SearchBoard {
  readonly #isTaken = new Uint8Array(SQUARES.length);
  readonly #tracks = new Uint8Array(TRACK.length);

  constructor(board: Board) {
    for (const square of SQUARES) {
      const content = contentOf(board, square);
      if (content === "bubble") this.#flip(square);
      if (content === "blocker") this.#isTaken[square] = 1;
    }
  }

  /** Writes the squares that may follow `last` into a list, and gives their number. */
  allowed(last: Square, into: Uint8Array): number {
    return this.#emptyOf(TOUCHING[last] ?? ALL, into) || this.#emptyOf(ALL, into);
  }

  /** What a bubble on an empty square would score. */
  points(square: Square): number {
    let bubbles = 1;
    let lines = 0;
    for (let axis = square * DIRECTIONS; axis < (square + 1) * DIRECTIONS; axis++) {
      const count = POPPED_COUNT[this.#lookUp(axis)] ?? 0;
      bubbles += count;
      if (count > 0) lines++;
    }
    return lines < 2 ? bubbles * lines : bubbles * (lines + 1);
  }

  /** Plays a square, and gives what `undo` needs: a byte of popped bubbles for each direction. */
  play(square: Square): number {
    let popped = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++)
      popped |= (POPPED[this.#lookUp(square * DIRECTIONS + direction)] ?? 0) << (SIDE * direction);
    this.undo(square, popped);
    return popped;
  }

  /** A move only flips squares, so flipping the same ones again takes it back. */
  undo(square: Square, popped: number): void {
    if (popped === 0) this.#flip(square);
    for (let rest = popped; rest !== 0; rest &= rest - 1) {
      const bit = 31 - Math.clz32(rest & -rest);
      const track = TRACK[square * DIRECTIONS + Math.floor(bit / SIDE)] ?? 0;
      this.#flip(SQUARE_AT[track * SIDE + (bit % SIDE)] ?? 0);
    }
  }

  #lookUp(axis: number): number {
    return (this.#tracks[TRACK[axis] ?? 0] ?? 0) * SIDE + (PLACE[axis] ?? 0);
  }

  #flip(square: Square): void {
    this.#isTaken[square] = (this.#isTaken[square] ?? 0) ^ 1;
    for (let axis = square * DIRECTIONS; axis < (square + 1) * DIRECTIONS; axis++) {
      const track = TRACK[axis] ?? 0;
      this.#tracks[track] = (this.#tracks[track] ?? 0) ^ (1 << (PLACE[axis] ?? 0));
    }
  }

  #emptyOf(squares: Uint8Array, into: Uint8Array): number {
    let count = 0;
    for (let n = 0; n < squares.length; n++) {
      const square = squares[n] ?? 0;
      if (this.#isTaken[square] === 0) into[count++] = square;
    }
    return count;
  }
}
