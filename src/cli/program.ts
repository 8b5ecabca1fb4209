// The commands and their flags. A command's code is loaded only when it runs, so each starts quickly.
import { createRequire } from "node:module";
import type { Command, CommanderError } from "commander";
import { printable } from "../engine/quote.ts";
import { UsageError } from "./failure.ts";

const require = createRequire(import.meta.url);

// Commander is CommonJS, and `import` would first have Node parse it in search of its exports.
const commander: typeof import("commander") = require("commander");

function examples(...rows: [command: string, meaning: string][]): string {
  const width = Math.max(...rows.map(([command]) => command.length));
  const lines = rows.map(([command, meaning]) => `  ${command.padEnd(width)}  ${meaning}`);
  return `\nExamples:\n${lines.join("\n")}`;
}

function addPlay(program: Command): void {
  const play = program
    .command("play")
    .description("play a game in the terminal")
    .usage("<game> [options]")
    .argument("[game]", "the game to play")
    .option("--mode <mode>", "the mode or difficulty")
    .option("--seed <text>", "the same seed gives the same luck")
    .option(
      "--option <name=value>",
      "set one of the game's options; may be repeated",
      (option: string, earlier: string[] = []) => [...earlier, option],
    )
    .option("--grid <file>", "start from this grid, in a game that has the option")
    .option("--pad", "fill the grid's short rows with empty cells")
    .option("--daily", "play today's challenge, which is the same for everyone")
    .option("--record <file>", "write the game's replay to this file, finished or not")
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
    .action(async (game, flags) => (await import("./play.ts")).play(game, flags));
  program.hook("preSubcommand", async (_, command) => {
    if (command === play) play.addHelpText("after", (await import("./play.ts")).gamesHelp());
  });
}

function addLines(program: Command): void {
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
    .action(async (file, flags) => (await import("./lines.ts")).lines(file, flags));
}

function addReplay(program: Command): void {
  program
    .command("replay")
    .description("watch a replay")
    .argument("<file>", "a replay, or a shared link in quotes")
    .option("--plain", "print each turn as text")
    .addHelpText(
      "after",
      examples(
        ["gridcade replay game.json", "watch it, or take it over"],
        ["gridcade replay game.json --plain", "read it"],
      ),
    )
    .action(async (file, flags) => (await import("./replay.ts")).replay(file, flags));
}

function addVerify(program: Command): void {
  program
    .command("verify")
    .description("play a replay again, and print its score")
    .argument("<file>", "a replay, or a shared link in quotes")
    .addHelpText(
      "after",
      examples(["gridcade verify game.json", "fails if a move or the score is wrong"]),
    )
    .action(async (file) => (await import("./verify.ts")).verify(file));
}

function addReview(program: Command): void {
  program
    .command("review")
    .description("print the coach's review of a replay")
    .argument("<file>", "a replay, or a shared link in quotes")
    .option("--json", "print it as JSON")
    .addHelpText(
      "after",
      examples(["gridcade review game.json", "accuracy, luck and the costliest turns"]),
    )
    .action(async (file, flags) => (await import("./review.ts")).review(file, flags));
}

function addStats(program: Command): void {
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
    .action(async (flags) => (await import("./stats.ts")).stats(flags));
}

function addMovingHouse(program: Command): void {
  program
    .command("export")
    .description("write all your games and settings to one file")
    .argument("<file>", 'the file to write; "-" is standard output')
    .addHelpText(
      "after",
      examples(["gridcade export backup.json", "for a browser or another computer"]),
    )
    .action(async (file) => (await import("./moving-house.ts")).exportTo(file));
  program
    .command("import")
    .description("add the games of an export to yours")
    .argument("<file>", 'the export; "-" is standard input')
    .addHelpText(
      "after",
      examples(["gridcade import backup.json", "nothing is doubled or overwritten"]),
    )
    .action(async (file) => (await import("./moving-house.ts")).importFrom(file));
}

function addArena(program: Command): void {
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
    .action(async (game, flags) => (await import("./arena.ts")).arena(game, flags));
}

const DATABASE_FLAG = [
  "--db <path-or-url>",
  "a SQLite file or a postgres:// URL (default: in the data folder)",
] as const;

function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the web app and its leaderboard")
    .option("--port <number>", "0 picks any free port (default: the first free one from 8080)")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option(...DATABASE_FLAG)
    .option("--rate <number>", "requests a minute for each client; 0 for no limit", "20000")
    .option("--trust-proxy", "tell clients apart by a reverse proxy's X-Forwarded-For")
    .option("--open", "open the app in your browser")
    .addHelpText(
      "after",
      examples(
        ["gridcade serve --open", "play in your browser"],
        ["gridcade serve --host 0.0.0.0", "let others on your network play"],
        ["gridcade serve --db postgres:///arcade", "keep the scores in PostgreSQL"],
      ),
    )
    .action(async (flags) => (await import("./serve.ts")).serve(flags));
}

function addLeaderboard(program: Command): void {
  const leaderboard = program
    .command("leaderboard")
    .description("list or remove the entries of your server")
    .addHelpText(
      "afterAll",
      examples(
        ["gridcade leaderboard list bubbles", "every entry, with its id"],
        ["gridcade leaderboard remove ID", "take one off, even while the server runs"],
      ),
    );
  leaderboard
    .command("list")
    .description("list a game's entries, with their ids")
    .argument("<game>", "the game")
    .option("--mode <mode>", "only this mode or difficulty")
    .option(...DATABASE_FLAG)
    .action(async (game, flags) => (await import("./leaderboard.ts")).list(game, flags));
  leaderboard
    .command("remove")
    .description("remove an entry and its replay for good")
    .argument("<entry>", "its id, from the list")
    .option(...DATABASE_FLAG)
    .action(async (id, flags) => (await import("./leaderboard.ts")).remove(id, flags));
}

function makeProgram(): Command {
  const { description, version }: { description: string; version: string } =
    require("../../package.json");
  const program = new commander.Command("gridcade")
    .description(`${description}. Without a command, it opens the menu.`)
    .version(version, "-v, --version", "print the version")
    .option("--server <url>", "open the menu for ranked play on this server")
    .enablePositionalOptions()
    .hook("preSubcommand", (root) => {
      if (root.opts().server !== undefined)
        throw new UsageError('Put --server last, as in "gridcade play bubbles --server URL".');
    })
    .helpOption("-h, --help", "print this help")
    .helpCommand("help [command]", "print a command's help")
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .addHelpText(
      "after",
      examples(
        ["gridcade", "choose a game from the menu"],
        ["gridcade play bubbles", "go straight to a game"],
        ["gridcade serve --open", "play in your browser"],
        ["gridcade lines board.txt", "count a grid's complete lines"],
      ),
    );
  addPlay(program);
  addLines(program);
  addReplay(program);
  addVerify(program);
  addReview(program);
  addStats(program);
  addMovingHouse(program);
  addArena(program);
  addServe(program);
  addLeaderboard(program);
  return program;
}

/** Commander's "error: unknown option '--sed'\n(Did you mean --seed?)", as we would say it. */
function sentenceOf({ message }: CommanderError, usage: string): string {
  const [, complaint = message, guess] =
    /^error: (.*?)\.?(?:\n\((Did you mean .*)\))?$/s.exec(message) ?? [];
  // Here an option is a game's, and what commander calls one is a flag.
  const cause = printable(complaint)
    .replace(/^unknown option/, "unknown flag")
    .replace(/^missing required argument '(.*)'$/, "name a $1")
    .replace(/^name a (?=[aeiou])/, "name an ")
    .replace(/^option '(\S+) .*' argument missing$/, "the flag $1 needs a value");
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}. ${guess ?? `See "${usage} --help".`}`;
}

/** Does what a command line asks. Rejects with a UsageError, or a ValueError for bad input. */
export async function run(args: readonly string[]): Promise<void> {
  if (args.length === 0) return (await import("./menu.ts")).menu();
  const program = makeProgram();
  if (args[0]?.startsWith("--server"))
    program.action(async ({ server }) => (await import("./menu.ts")).menu(server));
  const names = [...program.commands.map((command) => command.name()), "help"];
  const name = (args[0] === "help" ? args[1] : args[0]) ?? "help";
  if (!name.startsWith("-") && !names.includes(name)) {
    throw new UsageError((await import("./unknown-command.ts")).unknownCommand(name, names));
  }
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof commander.CommanderError)) throw error;
    // Commander also ends this way once it has printed the help or the version.
    if (error.exitCode === 0) return;
    if (error.code === "commander.help") throw new UsageError("Choose one of these commands.");
    throw new UsageError(sentenceOf(error, names.includes(name) ? `gridcade ${name}` : "gridcade"));
  }
}
