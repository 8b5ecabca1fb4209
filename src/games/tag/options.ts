import * as v from "valibot";
import { modeOption, rulesOption, takes } from "../../engine/options.ts";
import { firstOpenRun, parseBoard } from "../bubbles/board.ts";
import { OPTIONS as BUBBLES_OPTIONS } from "../bubbles/options.ts";
import type { Scores } from "./types.ts";

export const RULES_VERSION = 1;
/** The points that win. */
export const GOAL = 20;

function isHeadStart(value: unknown): boolean {
  if (!Array.isArray(value) || value.length !== 2) return false;
  return [...value].every((score) => Number.isInteger(score) && score >= 0 && score < GOAL);
}

export const OPTIONS = {
  mode: modeOption(["classic"]),
  rules: rulesOption(RULES_VERSION),
  scores: v.custom<Scores>(
    isHeadStart,
    takes("scores", `a pair of whole numbers from 0 to ${GOAL - 1}, such as [8,0]`),
  ),
  board: v.pipe(
    BUBBLES_OPTIONS.board,
    v.check(
      (rows) => firstOpenRun(parseBoard(rows), 0) >= 0,
      "No line can be made on this board, since every run of four squares holds a blocker.",
    ),
  ),
};
