#!/usr/bin/env node
// Reads the command line, and runs its command.
import { createRequire } from "node:module";
import type { Command, CommanderError } from "commander";
import { closestMatch } from "leven";
import { noSuch, printable, quote } from "../engine/errors.ts";
import { addCommands, examples } from "./commands.ts";
import { reportFailure, UsageError } from "./failure.ts";
import { guardOutput, ignoreFailures } from "./output.ts";

const require = createRequire(import.meta.url);

// Commander is CommonJS, and `import` would first have Node parse it in search of its exports.
const commander: typeof import("commander") = require("commander");

/** An address with a password in it: a URL, whole or mistyped, or the settings that psql takes. */
const PASSWORDS = [
  /^\W*(\w+=?)?postgres(ql)?:.*:.*@/is,
  /^\W*(\w+=)?[\w+]{2,}:\/+[^/?#:]*:[^/?#]*@/,
  /^(\S*[?&;=]|[\w-]+\s*=.*\s)?password\s*=/is,
];

/** Every value but that of --db may be repeated in a message or a file's name, so none may hold one. */
function refusePasswords(values: readonly unknown[]): void {
  if (values.some((value) => PASSWORDS.some((form) => form.test(String(value))))) {
    throw new UsageError(
      "An argument holds a password, so it is not shown. Only --db takes one, in a postgres:// URL.",
    );
  }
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
    .hook("preAction", (_, command) => {
      // A seed may be any text, and is meant to be shown.
      const { db, seed, ...flags } = command.opts();
      refusePasswords([...command.args, ...Object.values(flags).flat()]);
    })
    .helpOption("-h, --help", "print this help")
    .helpCommand("help [command]", "print a command's help")
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .addHelpText(
      "after",
      examples({
        gridcade: "choose a game from the menu",
        "gridcade play bubbles": "go straight to a game",
        "gridcade serve --open": "play in your browser",
        "gridcade lines board.txt": "count a grid's complete lines",
      }),
    );
  addCommands(program);
  return program;
}

/** Commander's "error: unknown option '--sed'\n(Did you mean --seed?)", as we would say it. */
function sentenceOf({ message }: CommanderError, usage: string): string {
  const [, complaint = message, guess] =
    /^error: (.*?)\.?(?:\n\((Did you mean .*)\))?$/s.exec(message) ?? [];
  // We say "flag" where commander says "option", because a game has options of its own.
  const cause = printable(complaint)
    // The value of a mistyped --db may hold a password.
    .replace(/^unknown option '([^=]*)(=.*)?'$/, "unknown flag '$1'")
    .replace(/^missing required argument '(.*)'$/, "name a $1")
    .replace(/^name a (?=[aeiou])/, "name an ")
    .replace(/^option '(\S+) .*' argument missing$/, "the flag $1 needs a value");
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}. ${guess ?? `See "${usage} --help".`}`;
}

/** The sentence for a word that is no command. A game's name is the likeliest such word. */
async function unknownCommand(typed: string, commands: readonly string[]): Promise<string> {
  const ids = (await import("../games/catalogue.ts")).catalogue.map(({ id }) => id);
  const game = closestMatch(typed.toLowerCase(), ids, { maxDistance: 2 });
  if (!game) return noSuch("command", typed, commands);
  return `There is no command ${quote(typed)}. Did you mean "gridcade play ${game}"?`;
}

/** Does what a command line asks. Rejects with a UsageError, or a ValueError for bad input. */
async function run(args: readonly string[]): Promise<void> {
  if (args.length === 0) return (await import("./play.ts")).menu();
  const program = makeProgram();
  if (args[0]?.startsWith("--server"))
    program.action(async ({ server }) => (await import("./play.ts")).menu(server));
  const names = [...program.commands.map((command) => command.name()), "help"];
  const name = (args[0] === "help" ? args[1] : args[0]) ?? "help";
  if (!name.startsWith("-") && !names.includes(name)) {
    refusePasswords([name]);
    const shown = program
      .createHelp()
      .visibleCommands(program)
      .map((command) => command.name());
    throw new UsageError(await unknownCommand(name, shown));
  }
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof commander.CommanderError)) throw error;
    // Commander also ends this way once it has printed the help or the version.
    if (error.exitCode === 0) return;
    if (error.code === "commander.help") throw new UsageError("Choose one of these commands.");
    const sentence = sentenceOf(error, names.includes(name) ? `gridcade ${name}` : "gridcade");
    const values = args.map((arg) => arg.replace(/^--[\w-]+=/, ""));
    refusePasswords(values.filter((value) => sentence.includes(printable(value))));
    throw new UsageError(sentence);
  }
}

guardOutput(process.stdout);
ignoreFailures(process.stderr);

try {
  await run(process.argv.slice(2));
} catch (error) {
  process.exitCode = reportFailure(error);
}
