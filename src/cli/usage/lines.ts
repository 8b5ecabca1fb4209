import type { Command } from "commander";
import { examples } from "./examples.ts";
import { LINES_FLAGS } from "./lines-flags.ts";

export function addLines(program: Command): void {
  const lines = program
    .command("lines")
    .description("count the complete lines of a grid")
    .argument("[file]", "the grid; without a file, standard input")
    .addHelpText(
      "after",
      examples(
        ["gridcade lines board.txt", "print the count"],
        ["gridcade lines board.csv --show", "see which lines are complete"],
        ['echo "[[1,1],[0,1]]" | gridcade lines', "read from a pipe"],
      ),
    )
    .action(async (file, flags) => (await import("../lines.ts")).lines(file, flags));
  for (const [name, meaning] of Object.entries(LINES_FLAGS)) lines.option(`--${name}`, meaning);
}
