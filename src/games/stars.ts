import type { Mode } from "./entry.ts";

export type Stars = 0 | 1 | 2 | 3;

/** What a mode's marks measure: the figure that ranks it, unless it names another. */
export function measureOf({ starsBy, rankedBy }: Mode): "score" | "time" | "accuracy" {
  return starsBy ?? (rankedBy === "time" ? "time" : "score");
}

/** The marks that a figure reaches. A null figure is a time for a goal that was not reached. */
export function starsFor(mode: Mode, figure: number | null): Stars {
  if (figure === null) return 0;
  const isTime = measureOf(mode) === "time";
  const reached = mode.starMarks?.filter((mark) => (isTime ? figure <= mark : figure >= mark));
  return (reached?.length ?? 0) as Stars;
}

/** The next star of a game in play: the first that its score lacks, or the best that its time allows. */
export function nextStar(mode: Mode, view: { score: number; frame?: number }): Stars {
  if (measureOf(mode) === "time") return starsFor(mode, view.frame ?? 0);
  const earned = measureOf(mode) === "score" ? starsFor(mode, view.score) : 3;
  return Math.min(3, earned + 1) as Stars;
}
