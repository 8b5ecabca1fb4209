import * as v from "valibot";
import { quote } from "../../engine/errors.ts";
import { modeOption, rulesOption, takes } from "../../engine/options.ts";
import { firstLine, parseBoard } from "./board.ts";
import { nameOf, SIDE } from "./squares.ts";
import type { BubblesMode } from "./types.ts";

export const RULES_VERSION = 1;

function faultOf(rows: unknown[]): string | undefined {
  if (rows.length !== SIDE) return `A board has ${SIDE} rows, not ${rows.length}.`;
  const bad = rows.findIndex((row) => typeof row !== "string" || !/^[.o#]{8}$/.test(row));
  if (bad >= 0) {
    return `Row ${bad + 1} of the board is ${quote(rows[bad])}, but a row is ${SIDE} marks: "." for empty, "o" for a bubble or "#" for a blocker.`;
  }
  const line = firstLine(parseBoard(rows.map(String)))
    ?.map(nameOf)
    .join(" ");
  return line && `A starting board cannot hold a line, and this one does: ${line}.`;
}

export const OPTIONS = {
  mode: modeOption<BubblesMode>(["classic", "foresight"]),
  rules: rulesOption(RULES_VERSION),
  blockerFirst: v.boolean(takes("blockerFirst", "true or false")),
  board: v.pipe(
    v.array(v.unknown(), takes("board", `a list of ${SIDE} rows`)),
    v.check(
      (rows) => faultOf(rows) === undefined,
      ({ input }) => faultOf(input) ?? "",
    ),
    v.transform((rows) => rows.map(String)),
  ),
};
