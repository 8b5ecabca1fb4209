// The first minute of Bubbles: two prepared boards, each one move away from a pop.
import type { Setup } from "../engine/replay.ts";
import { RULES_VERSION } from "../games/bubbles/options.ts";

export interface LessonStep {
  /** For a `LocalMatch`. Its seed keeps the blocker clear of the bubbles. */
  readonly setup: Setup;
  /** The square to play. */
  readonly square: string;
  /** Said before the move. */
  readonly task: string;
  /** Said after it. */
  readonly praise: string;
  /** What else the move has shown. */
  readonly moral: string;
}

function prepared(seed: string, board: readonly string[]): Setup {
  return { game: "bubbles", rules: RULES_VERSION, seed, options: { mode: "classic", board } };
}

export const BUBBLES_LESSON: readonly LessonStep[] = [
  {
    setup: prepared("coral", [
      "........",
      "........",
      "........",
      "..ooo...",
      "........",
      "........",
      "........",
      "........",
    ]),
    square: "f4",
    task: "Make four in a line",
    praise: "Pop!",
    moral: "After each move, a blocker lands.",
  },
  {
    setup: prepared("wave", [
      "........",
      "....o...",
      "....o...",
      "....o...",
      ".ooo....",
      "........",
      "........",
      "........",
    ]),
    square: "e5",
    task: "Now two lines at once",
    praise: "Triple points!",
    moral: "Each cross in a row scores even more.",
  },
];

/** The answer to a move on any other square, which is not played. */
export function nudge({ square }: LessonStep): string {
  return `Try ${square}.`;
}
