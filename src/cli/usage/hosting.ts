import type { Command } from "commander";
import { examples } from "./examples.ts";

const DATABASE_FLAG = [
  "--db <path-or-url>",
  "a SQLite file or a postgres:// URL (default: in the data folder)",
] as const;

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the web app and its leaderboard")
    .option("--port <number>", "0 picks any free port (default: the one last used, or 8080)")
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
    .action(async (flags) => (await import("../serve.ts")).serve(flags));
}

export function addLeaderboard(program: Command): void {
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
    .action(async (game, flags) => (await import("../leaderboard.ts")).list(game, flags));
  leaderboard
    .command("remove")
    .description("remove an entry and its replay for good")
    .argument("<entry>", "its id, from the list")
    .option(...DATABASE_FLAG)
    .action(async (id, flags) => (await import("../leaderboard.ts")).remove(id, flags));
}
