import type { Command } from "commander";
import { examples } from "./examples.ts";

export function addArena(program: Command): void {
  program
    .command("arena")
    .description("compare bots on the same seeds")
    .usage("<game> --bot <bot...> [options]")
    .argument("<game>", "the game to play")
    .option("--bot <bot...>", "random, greedy, expert, a .js or .mjs module, or a command")
    .option("--mode <mode>", "the mode or difficulty")
    .option("--games <number>", "the games for each bot", "100")
    .option("--seed <text>", "the same seed gives the same games")
    .option("--max-turns <number>", "end a game after this many turns", "1000")
    .option("--timeout <ms>", "the time for a move; a game's first has 4 s more", "1000")
    .option("--jobs <number>", "the games to play at once (default: one for each core)")
    .option("--outcomes", "tell bots what each move leads to")
    .option("--replays <folder>", "save each bot's best, worst and faulted games")
    .option("--csv <file>", "save the result of every game")
    .option("--force", "with --csv, replace the file whatever it holds")
    .option("--env <name...>", "pass these environment variables on to the bots")
    .option("--watch", "show one game, with no timeout and the bot's standard error in sight")
    .option("--json", "print the results as JSON")
    .addHelpText(
      "after",
      examples(
        ["gridcade arena bubbles --bot greedy --bot expert", "compare two of ours"],
        ['gridcade arena bubbles --bot "python3 bot.py" greedy', "try your own"],
        ["gridcade arena drystone --bot bot.js --watch", "see what it does"],
      ),
    )
    .action(async (game, flags) => (await import("../arena.ts")).arena(game, flags));
}
