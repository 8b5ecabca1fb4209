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
    .option("--new", "start anew, even if a game is unfinished")
    .option("--plain", "print the position as text, and read moves a line at a time")
    .option("--json", "print each view as a line of JSON, and read moves")
    .addHelpText(
      "after",
      examples(
        ["gridcade play tinselmoth --mode hard", "skip the difficulty menu"],
        ["gridcade play drystone --option level=5", "start at level 5"],
        ["gridcade play drystone --grid wall.txt", "practise from a position"],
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

function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the web app")
    .option("--port <number>", "0 picks any free port (default: the first free one from 8080)")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--open", "open the app in your browser")
    .addHelpText(
      "after",
      examples(
        ["gridcade serve --open", "play in your browser"],
        ["gridcade serve --host 0.0.0.0", "let others on your network play"],
      ),
    )
    .action(async (flags) => (await import("./serve.ts")).serve(flags));
}

function makeProgram(): Command {
  const { description, version }: { description: string; version: string } =
    require("../../package.json");
  const program = new commander.Command("gridcade")
    .description(`${description}. Without a command, it opens the menu.`)
    .version(version, "-v, --version", "print the version")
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
  addServe(program);
  return program;
}

/** Commander's "error: unknown option '--sed'\n(Did you mean --seed?)", as we would say it. */
function sentenceOf({ message }: CommanderError, usage: string): string {
  const [, complaint = message, guess] =
    /^error: (.*?)\.?(?:\n\((Did you mean .*)\))?$/s.exec(message) ?? [];
  // Here an option is a game's, and what commander calls one is a flag.
  const cause = printable(complaint)
    .replace(/^unknown option/, "unknown flag")
    .replace(/^option '(\S+) .*' argument missing$/, "the flag $1 needs a value");
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}. ${guess ?? `See "${usage} --help".`}`;
}

/** Does what a command line asks. Rejects with a UsageError, or a ValueError for bad input. */
export async function run(args: readonly string[]): Promise<void> {
  if (args.length === 0) return (await import("./menu.ts")).menu();
  const program = makeProgram();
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
