import type { GameView } from "../engine/game.ts";
import type { Entry, Mode } from "../games/entry.ts";

/** What a finished game is ranked by: its score, or its time in frames. Null if it has no rank. */
export function figureOf(entry: Entry, mode: Mode, view: GameView): number | null {
  if (mode.rankedBy === "nothing") return null;
  return mode.rankedBy === "score" ? view.score : (entry.finishTime?.(view) ?? null);
}

/** Only a strictly better figure takes a place. */
export function beats(mode: Mode, figure: number, other: number): boolean {
  return mode.rankedBy === "time" ? figure < other : figure > other;
}
