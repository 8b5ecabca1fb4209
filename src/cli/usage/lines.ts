import type { Command } from "commander";
import { examples } from "./examples.ts";

export function addLines(program: Command): void {
  program
    .command("lines")
    .description("count the complete lines of a grid")
    .argument("[file]", "the grid; without a file, standard input")
    .option("--pad", "fill short rows with empty cells")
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
