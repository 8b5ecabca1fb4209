// A puzzle has no score to chart. Its records tell how much was solved, and how easily.
import type { GameInfo, Mode } from "../games/entry.ts";
import type { Ladder } from "./ladder.ts";
import type { Effort, Result } from "./result.ts";
import { puzzleStars } from "./stars.ts";

const RECENT = 10;

/** Solves, with their tries, hints and stars summed. */
export interface Tally extends Effort {
  readonly solved: number;
  readonly stars: number;
}

export type Solve = Result & { readonly puzzle: NonNullable<Result["puzzle"]> };

export interface PuzzleStatistics {
  /** The best solve of each step, and the sums of those. */
  readonly steps: Ladder["solved"];
  readonly ladder: Tally & { readonly next: number };
  /** Of the dealt puzzles that count: not steps, drawn puzzles or practice. */
  readonly grades: readonly { readonly mode: Mode; readonly tally: Tally }[];
  /** Every kind of solve, latest first. */
  readonly recent: readonly Solve[];
}

function tallyOf(efforts: readonly Effort[]): Tally {
  const sum = (amount: (effort: Effort) => number): number =>
    efforts.reduce((total, effort) => total + amount(effort), 0);
  return {
    solved: efforts.length,
    tries: sum(({ tries }) => tries),
    hints: sum(({ hints }) => hints),
    stars: sum(puzzleStars),
  };
}

/** `results` are all the player's, earliest first. */
export function puzzleStatisticsOf(
  results: readonly Result[],
  entry: GameInfo,
  ladder: Ladder,
): PuzzleStatistics {
  const solves = results.filter(
    (result): result is Solve => result.game === entry.id && result.puzzle !== undefined,
  );
  const dealt = solves.filter(
    ({ puzzle, practice }) => !puzzle.step && !puzzle.isDrawn && !practice,
  );
  return {
    steps: ladder.solved,
    ladder: { ...tallyOf([...ladder.solved.values()]), next: ladder.next },
    grades: entry.modes.map((mode) => ({
      mode,
      tally: tallyOf(dealt.filter((solve) => solve.mode === mode.id).map(({ puzzle }) => puzzle)),
    })),
    recent: solves.slice(-RECENT).reverse(),
  };
}
