import * as v from "valibot";
import { modeOption, rulesOption, takes, wholeNumberOption } from "../../engine/options.ts";
import type { Grid } from "../../grid/tetris.ts";
import { MODE_IDS, TOP_LEVEL } from "./modes.ts";
import { queueOption } from "./supply.ts";

export const RULES_VERSION = 1;

export interface NumberField {
  readonly label: string;
  readonly least: number;
  readonly usual: number;
  readonly most: number;
}

/** The options that are numbers. The rules check these limits, and New game makes a slider of each. */
export const FIELDS = {
  level: { label: "Starting level", least: 1, usual: 1, most: TOP_LEVEL },
  rows: { label: "Rows", least: 4, usual: 15, most: 40 },
  columns: { label: "Columns", least: 4, usual: 9, most: 20 },
} satisfies Record<string, NumberField>;

function numberOption(name: keyof typeof FIELDS): v.GenericSchema<number> {
  return wholeNumberOption(name, FIELDS[name].least, FIELDS[name].most);
}

export const OPTIONS = {
  mode: modeOption(MODE_IDS),
  rules: rulesOption(RULES_VERSION),
  rows: numberOption("rows"),
  columns: numberOption("columns"),
  level: numberOption("level"),
  queue: queueOption,
  // A grid's rows and cells are checked as the wall is built, with the line counter's own messages.
  grid: v.custom<Grid>(Array.isArray, takes("grid", "a list of rows")),
};
