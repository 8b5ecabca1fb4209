// What is said about stars: the marks beforehand, and the verdict afterwards.
import type { Mode } from "../games/entry.ts";
import { measureOf, type Stars } from "../games/stars.ts";
import type { Solve, Tally } from "../match/puzzle-statistics.ts";
import { modeOfResult } from "../match/result.ts";
import type { Feat } from "../match/stars.ts";
import { markText, numeral } from "./figures.ts";
import { recordHeadline } from "./ranking.ts";

const STARS = ["No stars", "One star", "Two stars", "Three stars"] as const;

export const starsPhrase = (stars: Stars): string => STARS[stars];

/** "One star for 80 points, two for 130, three for 200." Empty for a mode without marks. */
export function marksSentence(mode: Mode): string {
  if (!mode.starMarks) return "";
  const [one, two, three] = mode.starMarks.map((mark) => markText(mode, mark));
  const first = { score: `${one} points`, time: `${one} or less`, accuracy: `${one} accuracy` };
  return `One star for ${first[measureOf(mode)]}, two for ${two}, three for ${three}.`;
}

/** For How to play. */
export function starsRules(mode: Mode): string[] {
  if (!mode.starMarks) return [];
  return [
    marksSentence(mode),
    ...(measureOf(mode) === "accuracy"
      ? ["Accuracy judges your choices, and not your luck: 100% is the best choice every time."]
      : []),
    "Undo, a hint or an option of your own leaves a game without stars.",
  ];
}

/** "One star." or "One star for 80% accuracy." */
export function starsSentence(mode: Mode, stars: Stars, figure: number | null): string {
  return `${STARS[stars]}${measureOf(mode) === "accuracy" ? ` for ${figure}% accuracy` : ""}.`;
}

/** "Two at 130." Empty once there are three. */
export function nextMarkSentence(mode: Mode, stars: Stars): string {
  const mark = mode.starMarks?.at(stars);
  return mark === undefined ? "" : `${["One", "Two", "Three"][stars]} at ${markText(mode, mark)}.`;
}

/** "Step 7", "Hard" or "Medium, daily". */
export function solveTitle(solve: Solve): string {
  const { puzzle, practice, daily } = solve;
  if (puzzle.isDrawn) return "A drawn puzzle";
  const title = puzzle.step ? `Step ${puzzle.step}` : modeOfResult(solve).title;
  return title + (practice ? ", practice" : daily ? ", daily" : "");
}

export const GRADE_COLUMNS = ["Grade", "Solved", "Mean tries", "Mean hints"];

/** A grade's figures, for the columns after its name. */
export function gradeFigures({ solved, tries, hints }: Tally): string[] {
  const mean = (sum: number): string => (solved > 0 ? (sum / solved).toFixed(1) : "-");
  return [numeral(solved), mean(tries), mean(hints)];
}

export function expertSentence(score: number, expert: number): string {
  if (score === expert) return "You tied with the expert on this deal.";
  return score > expert
    ? `You beat the expert’s ${numeral(expert)} on this deal!`
    : `The expert scored ${numeral(expert)} on this deal.`;
}

export function featHeadline(mode: Mode, feat: Feat): string {
  return { expert: "Expert beaten", record: recordHeadline(mode), stars: STARS[3] }[feat];
}
