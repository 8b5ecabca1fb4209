// What the three boards draw. Marks are plain data with no rules in them, so any game, a review or
// a pupil's program can fill a board. Each front end draws each kind once.
import type { Piece } from "./squares.ts";
import type { WallMarks } from "./wall.ts";

/** What a piece on a square would do, shown while the player points at that square. */
export interface SquarePreview {
  /** The squares of each line that would pop, from end to end. */
  readonly lines: readonly (readonly string[])[];
  /** A short tag, such as "+21". */
  readonly tag: string;
  /** The same in a sentence. */
  readonly description: string;
}

/** One step of the last move, for a board to animate. */
export type SquaresChange =
  | { readonly type: "place"; readonly square: string }
  | { readonly type: "pop"; readonly lines: SquarePreview["lines"]; readonly points: number }
  | { readonly type: "blocker"; readonly square: string; readonly hit: Piece };

/** Eight by eight squares, named from `a1` at the top left to `h8`. */
export interface SquaresMarks {
  readonly kind: "squares";
  /** Top row first: `.` is empty, `o` a bubble and `#` a blocker. */
  readonly rows: readonly string[];
  /** The squares where no line fits any more. */
  readonly dimmed?: readonly string[];
  /** The squares that invite the next move. */
  readonly glowing?: readonly string[];
  /** The squares where a move would lose the game. */
  readonly risky?: readonly string[];
  /** Squares to join with a thread, in order. */
  readonly thread?: readonly string[];
  /** The square to circle, because something just happened there. */
  readonly last?: string;
  /** The square where a blocker is about to land. */
  readonly threatened?: string;
  readonly previews?: Readonly<Record<string, SquarePreview>>;
  /** What the last move did, in order. `rows` already shows the result. */
  readonly changes?: readonly SquaresChange[];
}

export type HouseLabel =
  "caught" | "safe" | "guarded" | "frozen here" | "not aimed here" | "robbed";

export interface HouseMarks {
  /** From 1, going uphill. */
  readonly number: number;
  /** What is true of the house, the most important first. */
  readonly labels: readonly HouseLabel[];
}

/** The answer to a Clue. */
export interface Signpost {
  readonly house: number;
  readonly answer: "lower" | "higher" | "here";
  /** The houses that the answer leaves possible. */
  readonly possible: readonly number[];
}

/** How a round came out. */
export interface Visit {
  /** The house that the moth first aimed at. */
  readonly aimed: number;
  /** The house that he came to. */
  readonly target: number;
  readonly isCaught: boolean;
  /** The houses that hid a bonus present. */
  readonly presents: readonly number[];
  readonly guarded: readonly number[];
  /** What a catch and a guarded present are worth. */
  readonly points: { readonly catch: number; readonly present: number };
}

export interface StreetMarks {
  readonly kind: "street";
  readonly houses: readonly HouseMarks[];
  /** The houses where a lantern stands. */
  readonly lanterns: readonly number[];
  /** Whether picking a house puts a lantern there. */
  readonly offersLantern: boolean;
  /** How the moth hovers over the street. During a visit he is `away`; `content` has fireworks. */
  readonly moth: "greedy" | "frozen" | "blown" | "content" | "away";
  readonly isWindy: boolean;
  readonly signpost?: Signpost;
  readonly visit?: Visit;
}

export type Marks = SquaresMarks | WallMarks | StreetMarks;
