import type { Command, Option } from "commander";
import { examples } from "./examples.ts";

/** The flag that settles a grid's blanks, for each command that reads a grid. */
export function blanksFlag(program: Command): Option {
  return program
    .createOption("--blanks <meaning>", "what a grid's blank columns are, where that is in doubt")
    .choices(["cells", "layout"]);
}

export function addLines(program: Command): void {
  program
    .command("lines")
    .description("count the complete lines of a grid")
    .argument("[file]", "the grid; without a file, standard input")
    .option("--pad", "fill short rows with empty cells")
    .addOption(blanksFlag(program))
    .option("--show", "draw the grid as it was read, and mark its complete lines")
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      examples(
        ["gridcade lines board.txt", "print the count"],
        ["gridcade lines board.csv --show", "see which lines are complete"],
        ['echo "[[1,1],[0,1]]" | gridcade lines', "read from a pipe"],
      ),
    )
    .action(async (file, flags) => (await import("../lines.ts")).lines(file, flags));
}
