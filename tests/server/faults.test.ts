import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, renameSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { sql } from "kysely";
import Sqlite from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../src/server/database.ts";
import { createGame } from "../../src/server/game-table.ts";
import { removeScore } from "../../src/server/score-table.ts";
import { ROOT, start, urlOf } from "../support/command.ts";
import { ENGINES, refusal, type Server, scratchFile, serve } from "../support/http-api.ts";
import { skipForLackOf } from "../support/needs.ts";
import { stallingProxy } from "../support/postgres.ts";

const PLAYERS = 8;
const MOST_GAMES_EACH = 10;

/** Plays until the server is gone, and notes all that it acknowledged. */
async function playUntilGone(server: Server, turns: Map<string, number>, entries: string[]) {
  try {
    for (let games = 0; games < MOST_GAMES_EACH; games++) {
      let game = await server.begin("tinselmoth", "easy");
      while (!game.view.over) {
        game = (await server.move(game)).body;
        turns.set(game.id, game.turn);
      }
      entries.push((await server.post(`games/${game.id}/score`, { name: "A" })).body.replayId);
      if (entries.length === PLAYERS) server.child.kill("SIGKILL");
    }
  } catch (error) {
    if (!server.child.killed) throw error;
  }
}

describe.each(ENGINES)("on %s", (engine, test) => {
  test("kill -9 under load loses no acknowledged move or score", async ({ server, place }) => {
    const [turns, entries] = [new Map(), []];
    await Promise.all(Array.from({ length: PLAYERS }, () => playUntilGone(server, turns, entries)));
    await server.ended;
    expect(server.child.signalCode).toBe("SIGKILL");

    const next = await serve(place);
    for (const [id, turn] of turns)
      expect((await next.ask(`games/${id}`)).body.turn).toBeOneOf([turn, turn + 1]);
    const board = await next.board("tinselmoth/easy?limit=100");
    expect(board.map(({ replayId }) => replayId)).toEqual(expect.arrayContaining(entries));
    for (const id of entries) expect((await next.ask(`replays/${id}`)).status).toBe(200);
  });

  test("two processes start on one new database, and accept one move for each turn", async ({
    place,
  }) => {
    const servers = await Promise.all([serve(place), serve(place)]);
    let game = await servers[0].begin();
    const accepted = [];
    while (!game.view.over) {
      const rivals = [game.moves[0], game.moves.at(-1)];
      const answers = await Promise.all(servers.map((server, n) => server.move(game, rivals[n])));
      const statuses = answers.map(({ status }) => status);
      expect(statuses.toSorted()).toEqual(rivals[0] === rivals[1] ? [200, 200] : [200, 409]);
      accepted.push(rivals[statuses.indexOf(200)]);
      game = answers[statuses.indexOf(200)].body;
    }
    expect((await servers[1].ask(`games/${game.id}`)).body.replay.moves).toEqual(accepted);
    const enter = (server: Server) => server.post(`games/${game.id}/score`, { name: "A" });
    const [first, second] = await Promise.all(servers.map(enter));
    expect(first.status).toBe(201);
    expect(second).toEqual(first);
    expect(await servers[1].board("bubbles/classic")).toHaveLength(1);
  });

  test.skipIf(process.platform === "win32")(
    "SIGTERM finishes a request in flight, and waits for no silent connection",
    async ({ server }) => {
      const { id, moves } = await server.begin();
      // Browsers open connections in case they are needed.
      const silent = connect(Number(new URL(server.url).port), "127.0.0.1");
      await once(silent, "connect");
      const headers = { Expect: "100-continue" };
      const inFlight = request(`${server.url}api/games/${id}/moves`, { method: "POST", headers });
      await once(inFlight, "continue");
      server.child.kill("SIGTERM");
      await once(silent, "close");
      await expect(server.ask("health")).rejects.toThrow();

      inFlight.end(JSON.stringify({ turn: 0, move: moves[0] }));
      const [response] = await once(inFlight, "response");
      expect(await json(response)).toMatchObject({ turn: 1 });
      expect(await server.ended).toMatchObject({ status: 0, stderr: "" });
    },
  );

  test("an entry that is removed while its score is being sent again stays removed", async ({
    server,
    database,
  }) => {
    for (let round = 0; round < 3; round++) {
      const { id } = await server.finish(await server.begin("tinselmoth", "easy"));
      const enter = () => server.post(`games/${id}/score`, { name: "Rude", rename: true });
      const { replayId } = (await enter()).body;
      const sendUntilRefused = async (): Promise<number> => {
        const { status } = await enter();
        return status === 201 ? sendUntilRefused() : status;
      };
      const senders = Array.from({ length: PLAYERS }, sendUntilRefused);
      await enter();
      expect(await removeScore(database, replayId)).toMatchObject({ name: "Rude" });
      expect(new Set(await Promise.all(senders))).toEqual(new Set([404]));
      expect(await server.board("tinselmoth/easy")).toEqual([]);
    }
  });

  if (engine === "PostgreSQL") {
    test.for(["late", "never"])(
      "a connection whose answer comes %s is not used again",
      async (when, { place, database }) => {
        const proxy = await stallingProxy(place);
        const server = await serve(`${proxy.place}?query_timeout=2000`);
        const { id } = await server.finish(await server.begin("tinselmoth", "easy"));
        const release = proxy.stallAt("begin");
        expect((await server.post(`games/${id}/score`, { name: "A" })).status).toBe(503);
        if (when === "late") release();
        const next = await server.begin();
        expect(await database.selectFrom("games").select("id").execute()).toContainEqual({
          id: next.id,
        });
        expect((await server.post(`games/${id}/score`, { name: "A" })).status).toBe(201);
      },
    );

    test("health is 503 while the database is read-only", async ({ server, database, place }) => {
      const name = sql.id(new URL(place).pathname.slice(1));
      await database.connection().execute(async (owner) => {
        await sql`alter database ${name} set default_transaction_read_only = on`.execute(owner);
        await sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity
          where datname = current_database() and pid <> pg_backend_pid()`.execute(owner);
        expect((await server.ask("health")).status).toBe(503);
        expect((await server.ask("health")).status).toBe(503);
        await sql`alter database ${name} reset all`.execute(owner);
      });
      expect((await server.ask("health")).status).toBe(200);
    });
  }

  if (engine === "PostgreSQL")
    test("while the database restarts, requests get 503, and then play goes on", async ({
      server,
      postgres,
    }) => {
      const game = await server.begin();
      await postgres.stop();
      try {
        const away = refusal(503, /^The leaderboard is out of reach[\w .]+$/);
        expect(await server.move(game)).toEqual(away);
        expect(await server.ask("health")).toEqual(away);
        expect((await fetch(`${server.url}api/health`)).headers.get("retry-after")).toBe("2");
        expect((await fetch(server.url)).status).toBe(200);
      } finally {
        await postgres.start();
      }
      expect(await server.move(game)).toMatchObject({ status: 200, body: { turn: 1 } });
    });
});

const gamesIn = (file: string) => new Sqlite(file).prepare("select id from games").pluck().all();

function copyOf(file: string) {
  const copy = scratchFile();
  copyFileSync(file, copy);
  return copy;
}

test.for(["alone", "in a transaction"])(
  "after a write %s finds SQLite locked, later ones reach the disk",
  async (how) => {
    const place = scratchFile();
    const database = await openDatabase(place);
    onTestFinished(() => database.destroy());
    await sql`pragma busy_timeout = 10`.execute(database);
    const create = (within) => createGame(within, { game: "bubbles", mode: "classic", rules: 1 });
    const other = new Sqlite(place);
    other.exec("begin immediate");
    await expect(
      how === "alone" ? create(database) : database.transaction().execute(create),
    ).rejects.toThrow("locked");
    other.exec("rollback");
    const { id } = await create(database);
    expect(gamesIn(place)).toEqual([id]);
  },
);

test("a SQLite lock that lasts is waited for once, so that it holds up no later request", async () => {
  const place = scratchFile();
  const database = await openDatabase(place);
  onTestFinished(() => database.destroy());
  const timeout = async () => (await sql`pragma busy_timeout`.execute(database)).rows[0].timeout;
  const write = () => database.deleteFrom("games").execute();
  await sql`pragma busy_timeout = 10`.execute(database);
  const other = new Sqlite(place);
  other.exec("begin immediate");
  await expect(write()).rejects.toThrow("locked");
  expect(await timeout()).toBe(0);
  other.exec("rollback");
  await write();
  expect(await timeout()).toBe(5000);
});

test("on a full disk that holds its log too, the server answers 503, and then recovers", async (context) => {
  if (spawnSync("prlimit", ["--version"]).error)
    skipForLackOf(context, "Install prlimit (apt install util-linux).");
  const place = scratchFile();
  const command = [
    process.execPath,
    join(ROOT, "dist/cli/main.js"),
    "serve",
    "--port=0",
    "--db",
    place,
  ];
  const server = start("sh", ["-c", 'exec "$@" 2>>"$0"', `${place}.log`, ...command]);
  const url = await urlOf(server);
  const limitFiles = (size: string) =>
    execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${size}:`]);
  const health = async () => (await fetch(`${url}api/health`)).status;
  const begin = () => fetch(`${url}api/games`, { method: "POST", body: '{"game":"bubbles"}' });

  limitFiles("0");
  expect([await health(), (await begin()).status, await health()]).toEqual([503, 503, 503]);
  expect(readFileSync(`${place}.log`, "utf8")).toBe("");
  limitFiles("unlimited");
  expect(await health()).toBe(200);
  const { id } = await (await begin()).json();
  expect(gamesIn(place)).toEqual([id]);
});

test.skipIf(process.platform === "win32")(
  "SIGHUP is a clean stop, after which the SQLite file alone holds everything",
  async () => {
    const place = scratchFile();
    const server = await serve(place);
    const { id } = await server.begin();
    server.child.kill("SIGHUP");
    expect(await server.ended).toMatchObject({ status: 0, stderr: "" });
    expect(gamesIn(copyOf(place))).toEqual([id]);
  },
);

test.skipIf(process.platform === "win32")(
  "no game is acknowledged while the SQLite file is gone",
  async () => {
    const place = scratchFile();
    const server = await serve(place);
    renameSync(place, `${place}.old`);
    expect((await server.post("games", { game: "bubbles" })).status).toBe(503);
    await expect.poll(() => server.output.stderr).toContain("was moved or deleted");
    renameSync(`${place}.old`, place);
    const { id } = await server.begin();
    expect(gamesIn(place)).toEqual([id]);
  },
);

test("a plain copy of a running server's SQLite file soon holds its latest game", async () => {
  const place = scratchFile();
  const { id } = await (await serve(place)).begin();
  await expect.poll(() => gamesIn(copyOf(place)), { timeout: 10_000, interval: 250 }).toEqual([id]);
});
