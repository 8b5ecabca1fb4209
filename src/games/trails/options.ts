import * as v from "valibot";
import { modeOption, rulesOption, wholeNumberOption } from "../../engine/options.ts";
import { OPTIONS as BUBBLES_OPTIONS } from "../bubbles/options.ts";
import { GRADES, LADDER_STEPS } from "../puzzle.ts";

export const RULES_VERSION = 1;
export const MOST_TO_PLACE = 6;

const holds = (mark: string) => (rows: string[]) => rows.some((row) => row.includes(mark));

export const OPTIONS = {
  mode: modeOption(GRADES),
  rules: rulesOption(RULES_VERSION),
  step: wholeNumberOption("step", 1, LADDER_STEPS),
  board: v.pipe(
    BUBBLES_OPTIONS.board,
    v.check(holds("o"), "The board holds no bubble, so there is nothing to pop."),
    v.check(holds("."), "The board has no empty square, so no bubble can be placed."),
  ),
  bubbles: wholeNumberOption("bubbles", 1, MOST_TO_PLACE),
};
