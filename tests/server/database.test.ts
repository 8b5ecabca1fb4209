import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { Kysely, Migrator, sql } from "kysely";
import Sqlite from "libsql";
import { describe, expect, test } from "vitest";
import { verify } from "../../src/match/verify.ts";
import { openDatabase } from "../../src/server/database.ts";
import { postgresDialect } from "../../src/server/postgres.ts";
import { migrationsFor } from "../../src/server/schema.ts";
import { gridcade, ROOT, scratchFolder, start, startGridcade } from "../support/command.ts";
import { fixtureText } from "../support/fixtures.ts";
import { ENGINES, refusal, scratchFile, serve } from "../support/http-api.ts";
import { needPostgres } from "../support/postgres.ts";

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
      const inQuery = await expectRefusal(`${place}x?password=My@S3cret`, /does not exist/);
      expect(inQuery).not.toMatch(/My|S3cret/);
      await postgres.stop();
      await expectRefusal(place, /Check that PostgreSQL is running/).finally(postgres.start);
    });

  if (engine === "PostgreSQL")
    test("a database that is not in UTF-8 is named as the cause", async ({ postgres, skip }) => {
      needPostgres({ skip });
      const narrow = await postgres.newDatabase("WIN1252");
      await expectRefusal(narrow, /is in WIN1252.*--encoding=UTF8/);

      // One that version 1 set up stays in use.
      const db = new Kysely({ dialect: await postgresDialect(narrow) });
      const provider = { getMigrations: async () => migrationsFor("postgres") };
      await new Migrator({ db, provider }).migrateToLatest();
      await db.destroy();
      const server = await serve(narrow);
      const { id } = await server.finish(await server.begin("tinselmoth", "easy"));
      const enter = (name: string) => server.post(`games/${id}/score`, { name });
      expect(await enter("Łucja")).toEqual(refusal(400, /not in UTF-8/));
      expect((await enter("Zoë")).status).toBe(201);
    });

  if (engine === "PostgreSQL" && process.platform === "linux")
    test("a password does not stay in the list of processes", async ({ place }) => {
      const { child } = await serve(place.replace("@", ":hush@"));
      expect(readFileSync(`/proc/${child.pid}/cmdline`, "utf8")).not.toContain("hush");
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
  expect(await server.board("bubbles/classic?per=name")).toEqual([entries[0]]);
  for (const { replayId, score } of entries)
    expect((await verify((await server.ask(`replays/${replayId}`)).body)).score).toBe(score);
  const { id } = await server.finish(await server.begin());
  await server.post(`games/${id}/score`, { name: "Player 3" });
  expect(await server.board("bubbles/classic")).toHaveLength(2);
});

test.for([
  "host=127.0.0.1 password=S3cret",
  "Server=127.0.0.1;Pwd=S3cret",
  "postgres:/me:S3cret@127.0.0.1/arcade",
  "postgres//me:S3cret@127.0.0.1/arcade",
  "me:S3cret@127.0.0.1/arcade",
  "postgres://127.0.0.1:1/S3cret@127.0.0.1/arcade",
  "postgres://me:My@127.0.0.1:1#S3cret@127.0.0.1/arcade",
  "postgres://127.0.0.1:1/arcade&password=S3cret",
  "postgres://127.0.0.1:1/arcade?user=me?password=S3cret",
  "postgres://me:S3cret/arcade",
  ":memory:",
])("--db %s is refused, with no password shown and no file made", async (place) => {
  const cwd = scratchFolder();
  const { status, stderr } = await startGridcade(["serve", "--port=0", "--db", place], { cwd })
    .ended;
  expect({ status, files: readdirSync(cwd) }).toEqual({ status: 1, files: [] });
  expect(stderr).toMatch(/--db .*postgres:\/\//);
  expect(stderr).not.toContain("S3cret");
});

test("a mistyped --db is named without its value", async () => {
  const { stderr } = await gridcade(["serve", "--dbb=postgres://me:S3cret@127.0.0.1/arcade"]);
  expect(stderr).toMatch(/^Unknown flag '--dbb'\./);
});

describe.skipIf(process.platform === "win32")("other accounts", () => {
  const modeOf = (path: string) => (statSync(path).mode & 0o777).toString(8);
  const filesOf = (place: string) => [place, `${place}-wal`, `${place}-shm`];

  test("cannot read a new database, or a folder that was made for it", async () => {
    const folder = join(scratchFolder(), "class");
    const place = join(folder, "year=7.sqlite");
    await serve(place);
    expect([folder, ...filesOf(place)].map(modeOf)).toEqual(["700", "600", "600", "600"]);
  });

  test("cannot read a database that version 1 made, and keep a folder that is not ours", async () => {
    const folder = scratchFolder();
    const place = join(folder, "class.sqlite");
    new Sqlite(place).exec(
      `pragma journal_mode = wal; ${fixtureText("version-1/leaderboard.sql")}`,
    );
    for (const path of [folder, ...filesOf(place)]) chmodSync(path, 0o755);
    await serve(place);
    expect([folder, ...filesOf(place)].map(modeOf)).toEqual(["755", "600", "600", "600"]);
  });
});

test("a name that version 1 removed is erased from the file", async () => {
  const place = scratchFile();
  new Sqlite(place).exec(`${fixtureText("version-1/leaderboard.sql")}; delete from scores`);
  const bytes = () => readFileSync(place, "latin1");
  expect(bytes()).toContain("Player 1");
  await serve(place);
  expect(bytes().includes("Player 1")).toBe(false);
});

test("a read-only folder is named as the cause", async ({ skip }) => {
  if (process.platform === "win32") skip("Windows has no read-only folders.");
  const folder = scratchFolder();
  chmodSync(folder, 0o555);
  // Root may write anywhere, so it opens the database as nobody.
  const script = `
    import "libsql";
    import { openDatabase } from "./dist/server/database.js";
    if (process.getuid() === 0) process.setuid(65534);
    await openDatabase(process.argv[1]).catch(({ message }) => console.log(message));`;
  const words = ["--input-type=module", "-e", script, join(folder, "scores.sqlite")];
  const { stdout } = await start(process.execPath, words, { cwd: ROOT }).ended;
  expect(stdout).toMatch(/cannot be opened: permission denied\. .*--db/);
});
