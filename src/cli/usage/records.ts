import type { Command } from "commander";
import { examples } from "./examples.ts";

export function addStats(program: Command): void {
  program
    .command("stats")
    .description("list your records")
    .option("--json", "print them as JSON")
    .option("--reset", "clear them, after asking")
    .option("--yes", "with --reset, do not ask")
    .addHelpText(
      "after",
      examples(
        ["gridcade stats", "the best ten of each game and mode"],
        ["gridcade stats --reset", "forget every finished game"],
      ),
    )
    .action(async (flags) => (await import("../stats.ts")).stats(flags));
}

export function addMovingHouse(program: Command): void {
  program
    .command("export")
    .description("write all your games and settings to one file")
    .argument("<file>", 'the file to write; "-" is standard output')
    .option("--force", "replace the file even if it holds something that the export lacks")
    .addHelpText(
      "after",
      examples(["gridcade export backup.json", "for a browser or another computer"]),
    )
    .action(async (file, flags) => (await import("../export-import.ts")).exportTo(file, flags));
  program
    .command("import")
    .description("add the games of an export to yours")
    .argument("<file>", 'the export; "-" is standard input')
    .addHelpText(
      "after",
      examples(["gridcade import backup.json", "nothing is doubled or overwritten"]),
    )
    .action(async (file) => (await import("../export-import.ts")).importFrom(file));
}
