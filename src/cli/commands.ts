// Each command's flags and help. Its code is loaded only when it runs.
import type { Command, Option } from "commander";

/** Command lines, and what each does. */
type Examples = Readonly<Record<string, string>>;

/** The end of a command's help. */
export function examples(meanings: Examples): string {
  const rows = Object.entries(meanings);
  const width = Math.max(...rows.map(([command]) => command.length));
  const lines = rows.map(([command, meaning]) => `  ${command.padEnd(width)}  ${meaning}`);
  return `\nExamples:\n${lines.join("\n")}`;
}

function command(program: Command, name: string, summary: string, uses: Examples): Command {
  // "afterAll" shows the examples in the help of its subcommands too.
  return program.command(name).description(summary).addHelpText("afterAll", examples(uses));
}

const OPTION_FLAG = [
  "--option <name=value>",
  "set one of the game's options; may be repeated",
  (option: string, earlier: string[] = []): string[] => [...earlier, option],
] as const;

function addPlay(program: Command): void {
  const play = command(program, "play", "play a game in the terminal", {
    "gridcade play tinselmoth --mode hard": "skip the difficulty menu",
    "gridcade play drystone --option level=5": "start at level 5",
    "gridcade play drystone --grid wall.txt": "practise from a position",
    "gridcade play tag --option rival=easy": "against a rival",
    "gridcade play bubbles --daily": "today's challenge",
    "gridcade play bubbles --record game.json": "keep the replay",
    "gridcade play bubbles --server URL": "for a leaderboard",
    "gridcade play bubbles --plain": "for a screen reader",
    "echo d4 | gridcade play bubbles --json": "for a program",
  })
    .usage("<game> [options]")
    .argument("[game]", "the game to play, or a friend's challenge in quotes")
    .option("--mode <mode>", "the mode or difficulty")
    .option("--seed <text>", "the same seed gives the same luck")
    .option(...OPTION_FLAG)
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
    .action(async (game, flags) => (await import("./play.ts")).play(game, flags));
  program.hook("preSubcommand", async (_, chosen) => {
    if (chosen === play) play.addHelpText("afterAll", (await import("./play.ts")).gamesHelp());
  });
}

/** The flag that settles a grid's blanks, for each command that reads a grid. */
function blanksFlag(program: Command): Option {
  return program
    .createOption("--blanks <meaning>", "what a grid's blank columns are, where that is in doubt")
    .choices(["cells", "layout"]);
}

function addLines(program: Command): void {
  command(program, "lines", "count the complete lines of a grid", {
    "gridcade lines board.txt": "print the count",
    "gridcade lines board.csv --show": "see which lines are complete",
    'echo "[[1,1],[0,1]]" | gridcade lines': "read from a pipe",
  })
    .argument("[file]", "the grid; without a file, standard input")
    .option("--pad", "fill short rows with empty cells")
    .addOption(blanksFlag(program))
    .option("--show", "draw the grid as it was read, and mark its complete lines")
    .option("--json", "print the result as JSON")
    .action(async (file, flags) => (await import("./lines.ts")).lines(file, flags));
}

const REPLAY_ARGUMENT = ["<file>", "a replay, or a shared link or code in quotes"] as const;

function addReplayCommands(program: Command): void {
  command(program, "replay", "watch a replay", {
    "gridcade replay game.json": "watch it, or take it over",
    "gridcade replay game.json --plain": "read it",
  })
    .argument(...REPLAY_ARGUMENT)
    .option("--plain", "print each turn as text")
    .action(async (file, flags) => (await import("./replays.ts")).replay(file, flags));
  command(program, "verify", "play replays again, and print their scores", {
    "gridcade verify game.json": "fails if a move or the score is wrong",
    "gridcade verify class/*.json --seed week1": "only finished games of that seed pass",
  })
    .argument("<file...>", "replays, or shared links or codes in quotes")
    .option("--seed <text>", "pass only a finished game of this seed, without options")
    .action(async (files, flags) => (await import("./replays.ts")).verify(files, flags));
  command(program, "review", "print the coach's review of a replay", {
    "gridcade review game.json": "accuracy, luck and the costliest turns",
  })
    .argument(...REPLAY_ARGUMENT)
    .option("--json", "print it as JSON")
    .action(async (file, flags) => (await import("./replays.ts")).review(file, flags));
}

function addDataCommands(program: Command): void {
  command(program, "stats", "list your records", {
    "gridcade stats": "the best ten of each game and mode",
    "gridcade stats --reset": "forget every finished game",
  })
    .option("--json", "print them as JSON")
    .option("--reset", "clear them, after asking")
    .option("--yes", "with --reset, do not ask")
    .action(async (flags) => (await import("./stats.ts")).stats(flags));
  command(program, "export", "write all your games and settings to one file", {
    "gridcade export backup.json": "for a browser or another computer",
  })
    .argument("<file>", 'the file to write; "-" is standard output')
    .option("--force", "replace the file even if it holds something that the export lacks")
    .action(async (file, flags) => (await import("./export-import.ts")).exportTo(file, flags));
  command(program, "import", "add the games of an export to yours", {
    "gridcade import backup.json": "nothing is doubled or overwritten",
  })
    .argument("<file>", 'the export; "-" is standard input')
    .action(async (file) => (await import("./export-import.ts")).importFrom(file));
}

function addCheck(program: Command): void {
  command(program, "check", "mark pupils' Python files against a course", {
    "gridcade check bubbles bubbles.py": "see which steps hold, and why not",
    "gridcade check lines class.zip --marks marks.csv": "mark a whole class",
  })
    .argument("<course>", "lines, bubbles or tinselmoth")
    .argument("<path...>", "Python files, or folders or zips of them")
    .option("--marks <file>", "save the marks as CSV")
    .option("--force", "with --marks, replace the file whatever it holds")
    .option("--json", "print the results as JSON")
    .action(async (course, paths, flags) =>
      (await import("./check.ts")).check(course, paths, flags),
    );
}

function addArena(program: Command): void {
  command(program, "arena", "compare bots on the same seeds", {
    "gridcade arena bubbles --bot greedy --bot expert": "compare two of ours",
    "gridcade arena bubbles --bot bot.py greedy": "try your own",
    "gridcade arena bubbles --bot class --marks marks.csv": "rank a folder of bots",
    "gridcade arena drystone --bot bot.js --watch": "see what it does",
  })
    .usage("<game> --bot <bot...> [options]")
    .argument("<game>", "the game to play")
    .option(
      "--bot <bot...>",
      "random, greedy, expert, a .py, .js or .mjs file, a folder, or a command",
    )
    .option("--mode <mode>", "the mode or difficulty")
    .option(...OPTION_FLAG)
    .option("--games <number>", "the games for each bot; in Tag, the seeds for each pair", "100")
    .option("--seed <text>", "the same seed gives the same games")
    .option("--max-turns <number>", "end a game after this many turns", "1000")
    .option("--timeout <ms>", "the time for a move; a game's first has 4 s more", "1000")
    .option("--jobs <number>", "the games to play at once (default: one for each core)")
    .option("--outcomes", "tell bots what each move leads to")
    .option("--replays <folder>", "save each bot's best, worst and faulted games")
    .option("--csv <file>", "save the result of every game")
    .option("--marks <file>", "save each bot's mean as CSV")
    .option("--force", "with --csv or --marks, replace the file whatever it holds")
    .option("--env <name...>", "pass these environment variables on to the bots")
    .option("--watch", "show one game, with no timeout and the bot's standard error in sight")
    .option("--game <number>", "with --watch and --seed, the game to show")
    .option("--json", "print the results as JSON")
    .action(async (game, flags) => (await import("./arena.ts")).arena(game, flags));
}

const DATABASE_FLAG = [
  "--db <path-or-url>",
  "a SQLite file or a postgres:// URL (default: in the data folder)",
] as const;

function addServerCommands(program: Command): void {
  command(program, "serve", "serve the web app and its leaderboard", {
    "gridcade serve --open": "play in your browser",
    "gridcade serve --host 0.0.0.0": "let others on your network play",
    "gridcade serve --db postgres:///arcade": "keep the scores in PostgreSQL",
  })
    .option("--port <number>", "0 picks any free port (default: the one last used, or 8080)")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option(...DATABASE_FLAG)
    .option("--rate <number>", "requests a minute for each client; 0 for no limit", "20000")
    .option("--trust-proxy", "tell clients apart by a reverse proxy's X-Forwarded-For")
    .option("--open", "open the app in your browser")
    .action(async (flags) => (await import("./serve.ts")).serve(flags));
  const leaderboard = command(program, "leaderboard", "list or remove the entries of your server", {
    "gridcade leaderboard list bubbles": "every entry, with its id",
    "gridcade leaderboard remove ID": "take one off, even while the server runs",
  });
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

export function addCommands(program: Command): void {
  addPlay(program);
  addLines(program);
  addReplayCommands(program);
  addDataCommands(program);
  addCheck(program);
  addArena(program);
  addServerCommands(program);
  program
    .command("engine", { hidden: true })
    .description("answer the Python package, which starts this by itself")
    .action(async () => (await import("./engine.ts")).engine());
}
