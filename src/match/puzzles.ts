// All that match/ has for puzzles alone, as one file for a browser to fetch with the first of them.
export { addSteps, ladderIn, solvedSteps, stepsOfResult } from "./ladder.ts";
export { PuzzleHelp } from "./puzzle-help.ts";
