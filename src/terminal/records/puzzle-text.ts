// The records of a puzzle as lines of text, for the full screen and for `gridcade stats`.
import { LADDER_STEPS } from "../../games/puzzle.ts";
import { localDate } from "../../match/daily.ts";
import type { PuzzleStatistics, Solve } from "../../match/puzzle-statistics.ts";
import { puzzleStars } from "../../match/stars.ts";
import { effortPhrase } from "../../narration/puzzles.ts";
import { GRADE_COLUMNS, gradeFigures, solveTitle } from "../../narration/stars.ts";
import { starsPicture } from "../shell/verdict.ts";
import type { Section } from "./text.ts";

/** "12 of 60 steps climbed, with 30 of their 36 stars." */
export function ladderSummary({ ladder: { solved, stars } }: PuzzleStatistics): string {
  const earned = solved > 0 ? `, with ${stars} of their ${3 * solved} stars` : "";
  return `${solved} of ${LADDER_STEPS} steps climbed${earned}.`;
}

function tableLine([grade = "", ...figures]: readonly string[]): string {
  return grade.padEnd(7) + figures.map((figure) => figure.padStart(12)).join("");
}

function solveLine(solve: Solve): string {
  const { puzzle, finishedAt } = solve;
  const stars = starsPicture(puzzleStars(puzzle));
  return [stars, localDate(finishedAt), solveTitle(solve).padEnd(16), effortPhrase(puzzle)].join(
    "  ",
  );
}

export function puzzleSectionsOf({
  grades,
  recent,
}: PuzzleStatistics): Record<"grades" | "recent", Section> {
  const rows = grades.map(({ mode, tally }) => [mode.title, ...gradeFigures(tally)]);
  return {
    grades: { title: "Dealt puzzles", lines: [GRADE_COLUMNS, ...rows].map(tableLine) },
    recent: { title: "Latest", lines: recent.map(solveLine) },
  };
}
