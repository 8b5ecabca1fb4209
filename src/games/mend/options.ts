import * as v from "valibot";
import { listed, ValueError } from "../../engine/errors.ts";
import { modeOption, rulesOption, takes, wholeNumberOption } from "../../engine/options.ts";
import { firstFacing, INITIALS } from "../drystone/stones.ts";
import { GRADES, LADDER_STEPS } from "../puzzle.ts";
import { initialsOf } from "./rules.ts";
import type { Position } from "./types.ts";

export const RULES_VERSION = 1;

export const LIMITS = { fewestColumns: 4, mostColumns: 9, highestLine: 15, mostStones: 10 };
const { fewestColumns, mostColumns, highestLine, mostStones } = LIMITS;

const notHeights = takes("heights", `a list of whole numbers from 0 to ${highestLine}`);
const notStones = takes("stones", `1 to ${mostStones} of the initials ${listed(INITIALS, "and")}`);
const wrongWidth = ({ input }: { input: unknown[] }): string =>
  `A wall has ${fewestColumns} to ${mostColumns} columns, not ${input.length}.`;

export const OPTIONS = {
  mode: modeOption(GRADES),
  rules: rulesOption(RULES_VERSION),
  step: wholeNumberOption("step", 1, LADDER_STEPS),
  heights: v.pipe(
    v.array(
      v.pipe(v.number(notHeights), v.integer(notHeights), v.minValue(0, notHeights)),
      notHeights,
    ),
    v.minLength(fewestColumns, wrongWidth),
    v.maxLength(mostColumns, wrongWidth),
  ),
  line: wholeNumberOption("line", 1, highestLine),
  stones: v.pipe(
    v.string(notStones),
    v.regex(new RegExp(`^[${INITIALS.join("")}]{1,${mostStones}}$`), notStones),
  ),
};

/** The cells that are missing from the wall, and the cells of the stones. */
export function cellCounts({ heights, line, stones }: Position): [missing: number, given: number] {
  return [
    heights.reduce((sum, height) => sum + line - height, 0),
    initialsOf(stones).reduce((sum, stone) => sum + firstFacing(stone).cells.length, 0),
  ];
}

/** A position of one's own. @throws ValueError if it is incomplete, or its parts disagree. */
export function checkPosition({ heights, line, stones }: Partial<Position>): Position {
  if (!heights || !line || !stones) {
    throw new ValueError("A position needs all three of heights, line and stones.");
  }
  const high = heights.findIndex((height) => height > line);
  if (high >= 0) {
    throw new ValueError(`Column ${high + 1} is ${heights[high]} high, above the line at ${line}.`);
  }
  const position = { heights, line, stones };
  const [missing, given] = cellCounts(position);
  if (missing === given) return position;
  throw new ValueError(`The stones have ${given} cells, but the wall is missing ${missing}.`);
}
