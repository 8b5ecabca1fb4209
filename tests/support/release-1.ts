// What release 1 wrote while the same games were played in its terminal and in its page.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import * as library from "../../src/index.ts";
import { scratchFolder, startGridcade, urlOf } from "./command.ts";
import { filesIn, fixture, fixtureText } from "./fixtures.ts";

/** The day on which they were played, in UTC, and a moment later that day. */
export const THAT_DAY = "2026-12-29";
export const THAT_EVENING = Date.parse(`${THAT_DAY}T20:00Z`);
export const PLAYER = "雪 Zoë";

/** Where the server was that gave the ranked games. */
const OLD_SERVER = "http://127.0.0.1:18431/";

export const LINKS = JSON.parse(fixtureText("release-1/links.json"));

/** The score of each link's replay, as release 1 showed it. */
export const LINKED_SCORES = { bubblesReplay: 72, tinselmothReplay: 460, drystoneReplay: 8 };

/** Starts a server that knows the ranked games, and gives its URL. */
export function serveOldGames(): Promise<string> {
  const place = join(scratchFolder(), "scores.sqlite");
  const database = new Sqlite(place);
  database.exec(fixtureText("release-1/leaderboard.sql"));
  // A game that is left for a week expires.
  const minuteAgo = Date.now() - 60_000;
  database.exec(`update games set started_at = ${minuteAgo}, touched_at = ${minuteAgo}`);
  database.close();
  return urlOf(startGridcade(["serve", "--port", "0", "--db", place]));
}

/** A copy of the data folder, whose tickets lead to `server`. */
export function oldHome(server = OLD_SERVER): string {
  const home = scratchFolder();
  cpSync(fixture("release-1/home"), home, { recursive: true });
  const tickets = join(home, "notes/tickets.json");
  writeFileSync(tickets, readFileSync(tickets, "utf8").replaceAll(OLD_SERVER, server));
  return home;
}

/** The environment of a command that runs on this folder, that evening. */
export function thatEveningIn(home: string) {
  const clock = `const{now}=Date,shift=${THAT_EVENING}-now();Date.now=()=>now()+shift`;
  return { GRIDCADE_HOME: home, TZ: "UTC", NODE_OPTIONS: `--import=data:text/javascript,${clock}` };
}

/** The browser's database and local storage, whose tickets lead to `server`. */
export function oldBrowserData(server = OLD_SERVER) {
  return JSON.parse(fixtureText("release-1/indexeddb.json").replaceAll(OLD_SERVER, server));
}

/** Reads a version 1 save without the product's parser, to know where its game should stand. */
function gameIn(save: string) {
  const [{ game, seed, options }, ...lines] = save.split("\n").map((line) => JSON.parse(line));
  const turns = [];
  for (const line of lines) {
    if (line === "undo") turns.pop();
    else if (Array.isArray(line)) turns.push(line);
  }
  const moves = turns.flat();
  const rules = { ...library }[game];
  const state = moves.reduce(rules.play, rules.start(seed, options));
  return { game, seed, moves, view: rules.view(state), nextMove: rules.moves(state).at(-1) };
}

function gamesIn(saves: string[]) {
  const having = (text: string) => gameIn(saves.find((save) => save.includes(text)));
  return {
    undone: having('"undo"'),
    left: gameIn(saves.find((save) => save.endsWith('\n"left"'))),
    hinted: having('"mode":"easy"'),
    daily: having('"mode":"medium"'),
    calm: having('"mode":"calm"'),
    ranked: having('"ranked":'),
  };
}

export const FOLDER_GAMES = gamesIn(Object.values(filesIn(fixture("release-1/home/saves"))));

function browserSaves(): string[] {
  const rows = (name) => oldBrowserData().stores.find((store) => store.name === name).records;
  const [texts, additions] = ["texts", "additions"].map((name) =>
    rows(name).map((row) => row.value),
  );
  return texts
    .filter(({ shelf }) => shelf === "saves")
    .map((save) => [save, ...additions.filter(({ key }) => key === save.key)])
    .map((parts) => parts.map(({ text }) => text).join(""));
}

export const BROWSER_GAMES = gamesIn(browserSaves());
