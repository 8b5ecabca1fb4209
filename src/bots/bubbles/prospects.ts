// How near each square is to popping a line, in each direction. It is looked up, not worked out.
import { type Board, contentOf, forEachChange, parseBoard } from "../../games/bubbles/board.ts";
import { AXES, SHORTEST_LINE, SIDE, SQUARES, type Square } from "../../games/bubbles/squares.ts";

/** 0: no line fits. 1 to 3: one fits, with 0 to 2 other bubbles. 4: ready to pop. 5: to pop five or more. */
const PROSPECTS = 6;
export const READY = 4;

/** A square's code is its four prospects in base 6, plus this if it holds a bubble. */
export const HOLDS_BUBBLE = PROSPECTS ** 4;

export function prospectsIn(code: number): number[] {
  return [0, 1, 2, 3].map((direction) => Math.floor(code / PROSPECTS ** direction) % PROSPECTS);
}

// A track is a row, column or diagonal, as a number in base 3. A short one is padded with blockers.
const DIGITS = { empty: 0, bubble: 1, blocker: 2 } as const;
const TRACK_CODES = 3 ** SIDE;

function prospectAt(track: readonly number[], place: number): number {
  let prospect = 0;
  let fullRuns = 0;
  for (
    let first = Math.max(0, place - SHORTEST_LINE + 1);
    first <= Math.min(place, SIDE - SHORTEST_LINE);
    first++
  ) {
    const run = track.slice(first, first + SHORTEST_LINE);
    if (run.includes(DIGITS.blocker)) continue;
    const others = run.filter((digit, n) => digit === DIGITS.bubble && first + n !== place).length;
    prospect = Math.max(prospect, others + 1);
    if (others + 1 === READY) fullRuns++;
  }
  return fullRuns > 1 ? READY + 1 : prospect;
}

const PROSPECT_IN_TRACK = new Uint8Array(TRACK_CODES * SIDE);
for (let code = 0; code < TRACK_CODES; code++) {
  const track = Array.from({ length: SIDE }, (_, place) => Math.floor(code / 3 ** place) % 3);
  for (let place = 0; place < SIDE; place++)
    PROSPECT_IN_TRACK[code * SIDE + place] = prospectAt(track, place);
}

interface Crossing {
  /** The track's number, from its direction and its first square. */
  readonly track: number;
  readonly squares: readonly Square[];
  /** What a digit at this square is worth in the track's code, and a prospect in a square's. */
  readonly digitValue: number;
  readonly prospectValue: number;
}

/** The tracks through each square. */
const CROSSINGS: readonly (readonly Crossing[])[] = AXES.map((axes, square) =>
  axes
    .map(({ behind, ahead }, direction) => ({
      track: direction * SQUARES.length + (behind.at(-1) ?? square),
      squares: [...behind.toReversed(), square, ...ahead],
      digitValue: 3 ** behind.length,
      prospectValue: PROSPECTS ** direction,
    }))
    .filter(({ squares }) => squares.length >= SHORTEST_LINE),
);

/** The codes of one board after another. Only the tracks that changed are looked at again. */
export class Prospects {
  readonly codes = new Int32Array(SQUARES.length);
  blockers = 0;
  #board = parseBoard([]);
  readonly #digits = new Uint8Array(SQUARES.length);
  readonly #tracks = new Int32Array(4 * SQUARES.length);

  constructor() {
    for (const [square, crossings] of CROSSINGS.entries()) {
      for (const { track, squares, prospectValue } of crossings) {
        const padding = TRACK_CODES - 3 ** squares.length;
        this.#tracks[track] = padding;
        this.#add(
          square,
          prospectValue * (PROSPECT_IN_TRACK[padding * SIDE + squares.indexOf(square)] ?? 0),
        );
      }
    }
  }

  update(board: Board): void {
    const before = this.#board;
    this.#board = board;
    forEachChange(before, board, this.#change);
  }

  #add(square: Square, amount: number): void {
    this.codes[square] = (this.codes[square] ?? 0) + amount;
  }

  readonly #change = (square: Square): void => {
    const old = this.#digits[square] ?? 0;
    const digit = DIGITS[contentOf(this.#board, square)];
    this.#digits[square] = digit;
    this.blockers += Number(digit === DIGITS.blocker) - Number(old === DIGITS.blocker);
    this.#add(
      square,
      HOLDS_BUBBLE * (Number(digit === DIGITS.bubble) - Number(old === DIGITS.bubble)),
    );
    for (const { track, squares, digitValue, prospectValue } of CROSSINGS[square] ?? []) {
      const from = this.#tracks[track] ?? 0;
      const to = from + (digit - old) * digitValue;
      this.#tracks[track] = to;
      for (let place = 0; place < squares.length; place++) {
        const gain =
          (PROSPECT_IN_TRACK[to * SIDE + place] ?? 0) -
          (PROSPECT_IN_TRACK[from * SIDE + place] ?? 0);
        if (gain !== 0) this.#add(squares[place] ?? 0, gain * prospectValue);
      }
    }
  };
}
