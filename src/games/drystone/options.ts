import * as v from "valibot";
import { modeOption, rulesOption, takes, wholeNumberOption } from "../../engine/options.ts";
import type { Grid } from "../../grid/tetris.ts";
import { TOP_LEVEL } from "./modes.ts";
import type { DrystoneMode } from "./types.ts";

export const RULES_VERSION = 1;
export const ROWS = { least: 4, usual: 15, most: 40 } as const;
export const COLUMNS = { least: 4, usual: 9, most: 20 } as const;

const notInitials = takes("queue", "initials of stones (P, L, C, W, A and S)");

export const OPTIONS = {
  mode: modeOption<DrystoneMode>(["seasons", "race", "daylight", "repair", "calm"]),
  rules: rulesOption(RULES_VERSION),
  rows: wholeNumberOption("rows", ROWS.least, ROWS.most),
  columns: wholeNumberOption("columns", COLUMNS.least, COLUMNS.most),
  level: wholeNumberOption("level", 1, TOP_LEVEL),
  queue: v.pipe(v.string(notInitials), v.regex(/^[PLCWAS]*$/, notInitials)),
  // Its rows and cells are checked as the wall is built, with the line counter's own messages.
  grid: v.custom<Grid>(Array.isArray, takes("grid", "a list of rows")),
};
