import type { Pair } from "./playbook.ts";

/** Something that can be counted on the board that a move leaves. */
export interface Measure<Position> {
  count(position: Position): number;
  readonly isBad?: boolean;
  /** The count in a sentence: "It leaves 2 gaps". */
  words(count: number): string;
}

export const plural = (count: number, noun: string): string =>
  `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;

/** Adds the first measure that favours the better move to both reasons, or admits that none does. */
export function contrasted<Position>(
  reasons: Pair<string>,
  positions: Pair<Position>,
  measures: readonly Measure<Position>[],
): Pair<string> {
  for (const { count, isBad, words } of measures) {
    const [played, better] = [count(positions.played), count(positions.better)];
    if (isBad ? better >= played : better <= played) continue;
    return {
      played: `${reasons.played}. ${words(played)}`,
      better: `${reasons.better}. ${words(better)}`,
    };
  }
  return { ...reasons, better: `${reasons.better}. The coach expects more from what it leaves` };
}
