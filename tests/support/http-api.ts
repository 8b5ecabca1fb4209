import { join } from "node:path";
import { expect, inject, onTestFinished, test as plainTest } from "vitest";
import { type Database, openDatabase } from "../../src/server/database.ts";
import { scratchFolder, startGridcade, urlOf } from "./command.ts";
import { hasPostgres, needPostgres, type Postgres, startPostgres } from "./postgres.ts";

/** A real `gridcade serve`, until the test ends. Answers come as `{ status, body }`. */
export async function serve(place: string, ...flags: string[]) {
  const started = startGridcade(["serve", "--port", "0", "--db", place, ...flags]);
  const url = await urlOf(started);
  async function ask(path: string, request?: RequestInit) {
    const response = await fetch(`${url}api/${path}`, request);
    return { status: response.status, body: await response.json() };
  }
  const post = (path: string, body: unknown) =>
    ask(path, { method: "POST", body: JSON.stringify(body) });
  const begin = async (game = "bubbles", mode = "classic") =>
    (await post("games", { game, mode })).body;
  const move = ({ id, turn, moves }, chosen = moves[0]) =>
    post(`games/${id}/moves`, { turn, move: chosen });
  /** Plays the first move on offer until the game is over. */
  async function finish(game) {
    if (game.view.over) return game;
    const { status, body } = await move(game);
    expect(status).toBe(200);
    return finish(body);
  }
  const board = async (path: string) => (await ask(`leaderboard/${path}`)).body.entries;
  return { ...started, url, ask, post, begin, move, finish, board };
}

export type Server = Awaited<ReturnType<typeof serve>>;

/** An error answer holds its sentence and nothing else. */
export const refusal = (status: number, sentence: RegExp) => ({
  status,
  body: { error: expect.stringMatching(sentence) },
});

export const scratchFile = () => join(scratchFolder(), "scores.sqlite");

interface Fixtures {
  postgres: Postgres | null;
  /** What `--db` takes, for a database that is still empty. */
  place: string;
  server: Server;
  /** The server's database, for setting up what would take days to come about. */
  database: Database;
}

const testOn = (engine: string) =>
  plainTest.extend<Fixtures>({
    postgres: [
      // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
      async ({}, use) => {
        const postgres = engine === "PostgreSQL" && hasPostgres ? await startPostgres() : null;
        await use(postgres);
        await postgres?.remove();
      },
      { scope: "worker" },
    ],
    place: async ({ postgres, skip }, use) => {
      if (engine === "PostgreSQL") needPostgres({ skip });
      await use(postgres ? await postgres.newDatabase() : scratchFile());
    },
    server: async ({ place }, use) => use(await serve(place)),
    database: async ({ place }, use) => {
      const database = await openDatabase(place);
      onTestFinished(() => database.destroy());
      await use(database);
    },
  });

/** PostgreSQL has to be installed, so `npm run test:quick` leaves it out. */
const DATABASES = inject("mode") === "quick" ? ["SQLite"] : ["SQLite", "PostgreSQL"];

/** For `describe.each`: each kind of database, with a `test` that runs on it. */
export const ENGINES = DATABASES.map((engine) => [engine, testOn(engine)] as const);

/** Makes a game as old as if it had been started, and last played, so many seconds ago. */
export async function age(database: Database, id: string, seconds: number): Promise<void> {
  const then = Math.round(Date.now() - seconds * 1000);
  const times = { started_at: then, touched_at: then };
  await database.updateTable("games").set(times).where("id", "=", id).execute();
}
