import type { Command } from "commander";
import { examples } from "./examples.ts";
import { blanksFlag } from "./lines.ts";

export function addPlay(program: Command): void {
  const play = program
    .command("play")
    .description("play a game in the terminal")
    .usage("<game> [options]")
    .argument("[game]", "the game to play, or a friend's challenge in quotes")
    .option("--mode <mode>", "the mode or difficulty")
    .option("--seed <text>", "the same seed gives the same luck")
    .option(
      "--option <name=value>",
      "set one of the game's options; may be repeated",
      (option: string, earlier: string[] = []) => [...earlier, option],
    )
    .option("--grid <file>", "start from this grid, in a game that has the option")
    .option("--pad", "fill the grid's short rows with empty cells")
    .addOption(blanksFlag(program))
    .option("--daily", "play today's challenge, which is the same for everyone")
    .option("--record <file>", "write the game's replay to this file, finished or not")
    .option("--force", "with --record, replace the file whatever it holds")
    .option("--server <url>", "play a ranked game, for this server's leaderboard")
    .option("--name <name>", "with --server and --plain or --json, enter the game under this name")
    .option("--new", "start anew, even if a game is unfinished")
    .option("--plain", "print the position as text, and read moves a line at a time")
    .option("--json", "print each view as a line of JSON, and read moves")
    .addHelpText(
      "after",
      examples(
        ["gridcade play tinselmoth --mode hard", "skip the difficulty menu"],
        ["gridcade play drystone --option level=5", "start at level 5"],
        ["gridcade play drystone --grid wall.txt", "practise from a position"],
        ["gridcade play bubbles --daily", "today's challenge"],
        ["gridcade play bubbles --record game.json", "keep the replay"],
        ["gridcade play bubbles --server URL", "for a leaderboard"],
        ["gridcade play bubbles --plain", "for a screen reader"],
        ["echo d4 | gridcade play bubbles --json", "for a program"],
      ),
    )
    .action(async (game, flags) => (await import("../play.ts")).play(game, flags));
  program.hook("preSubcommand", async (_, command) => {
    if (command === play) play.addHelpText("after", (await import("../play.ts")).gamesHelp());
  });
}
