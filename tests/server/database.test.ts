import { readFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import Sqlite from "libsql";
import { describe, expect, test } from "vitest";
import { verify } from "../../src/match/verify.ts";
import { openDatabase } from "../../src/server/database.ts";
import { gridcade, scratchFolder, startGridcade } from "../support/command.ts";
import { fixtureText } from "../support/fixtures.ts";
import { ENGINES, scratchFile, serve } from "../support/http-api.ts";

async function expectRefusal(place: string, sentence: RegExp) {
  const { status, stdout, stderr } = await gridcade(["serve", "--port", "0", "--db", place]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^.+\n$/);
  expect(stderr).toMatch(sentence);
  return stderr;
}

describe.each(ENGINES)("on %s", (engine, test) => {
  test("a database from a newer version is refused", async ({ place, database }) => {
    await sql`insert into kysely_migration values ('999-later', '2999-01-01')`.execute(database);
    await expectRefusal(place, /newer version of gridcade. Update/);
  });

  if (engine === "PostgreSQL")
    test("many can set up one new database at the same moment", async ({ place }) => {
      const databases = await Promise.all(Array.from({ length: 8 }, () => openDatabase(place)));
      for (const database of databases) {
        expect(await database.selectFrom("scores").selectAll().execute()).toEqual([]);
        await database.destroy();
      }
    });

  test("a fault in the database is told to the owner and not to the player", async ({
    server,
    database,
  }) => {
    await database.schema.dropTable("scores").execute();
    expect(await server.ask("leaderboard/bubbles/classic")).toEqual({
      status: 503,
      body: { error: "The leaderboard is out of reach for the moment. Try again shortly." },
    });
    await expect.poll(() => server.output.stderr).toMatch(/^GET \S+ failed: .*scores.*\n$/);
  });

  if (engine === "PostgreSQL")
    test("a URL without a user means this account, even where $USER is unset", async ({
      place,
    }) => {
      const words = ["leaderboard", "list", "bubbles", "--db", place.replace("gridcade@", "")];
      const { stderr } = await startGridcade(words, { env: { USER: "", PGUSER: "" } }).ended;
      expect(stderr).toContain(`role "${userInfo().username}" does not exist`);
    });

  if (engine === "PostgreSQL")
    test("a database that is missing or down gets advice, without the password", async ({
      place,
      postgres,
    }) => {
      const withPassword = place.replace("@", ":hush@");
      expect(await expectRefusal(`${withPassword}x`, /does not exist/)).not.toContain("hush");
      await postgres.stop();
      await expectRefusal(place, /Check that PostgreSQL is running/).finally(postgres.start);
    });
});

test("a file that is no database gets advice, and is left as it was", async () => {
  const text = "Not a database.\n".repeat(100);
  const folder = scratchFolder({ "notes.txt": text });
  const file = join(folder, "notes.txt");
  for (const place of [file, folder, join(file, "scores.sqlite")])
    await expectRefusal(place, /cannot be opened: .*with --db/);
  expect(readFileSync(file, "utf8")).toBe(text);
  await expectRefusal("mysql://127.0.0.1/scores", /SQLite file, or a postgres/);
});

test("a new file that another process is setting up is waited for", async () => {
  const place = scratchFile();
  const other = new Sqlite(place);
  other.exec("begin immediate");
  setTimeout(() => other.exec("rollback"), 300);
  const database = await openDatabase(place);
  expect((await sql`pragma journal_mode`.execute(database)).rows).toEqual([
    { journal_mode: "wal" },
  ]);
  await database.destroy();
});

test("a version 1 database still shows its scores and replays, and takes more", async () => {
  const place = scratchFile();
  new Sqlite(place).exec(fixtureText("version-1/leaderboard.sql"));
  const server = await serve(place);
  const entries = [
    ...(await server.board("bubbles/classic")),
    ...(await server.board("drystone/seasons")),
  ];
  expect(entries.map(({ name }) => name)).toEqual(["Player 1", "Player 2"]);
  for (const { replayId, score } of entries)
    expect((await verify((await server.ask(`replays/${replayId}`)).body)).score).toBe(score);
  const { id } = await server.finish(await server.begin());
  await server.post(`games/${id}/score`, { name: "Player 3" });
  expect(await server.board("bubbles/classic")).toHaveLength(2);
});
