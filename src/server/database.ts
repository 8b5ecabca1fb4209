// Opens what --db names. That text may hold a password, so no error repeats it as it was given.
import { existsSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { Kysely, Migrator, SqliteIntrospector, sql } from "kysely";
import { printable, ValueError } from "../engine/errors.ts";
import { type Engine, migrationsFor } from "./migrations.ts";
import { narrowEncoding, postgresDialect } from "./postgres.ts";
import { eraseIfMarked, makePrivate, sqliteDialect, useWriteAheadLog } from "./sqlite.ts";
import type { Database, Tables } from "./tables.ts";

export type { Database };

export const isSqlite = ({ introspection }: Database): boolean =>
  introspection instanceof SqliteIntrospector;

interface Place {
  readonly engine: Engine;
  /** For messages: a path, or a URL without its user, password and parameters. */
  readonly name: string;
}

/** A bare / ? or # in a password ends the user's part early, and the rest passes for a host or a name. */
const POSTGRES_URL = /^(\w+:\/\/)(?:[^/?#]*@)?([^/?#@]*(?:\/[^?#@]*)?)(?:\?(?:\w+=.*)?)?$/;

const NOT_PATHS = [
  /^\s*$/,
  // A URL, whole or mistyped. One letter before a colon is a drive.
  /:\/\/|^[^/\\]{2,}:[/\\]|^\W*postgres(ql)?:/i,
  // user:password@host
  /^.{2,}:.*@/,
  // The settings that psql and other clients take.
  /(^|\W)(host|dbname|user|password|pwd)\s*=/i,
  // SQLite's own names, which can mean a database that is never written to disk.
  /^(:memory:$|file:)/,
];

function parsePlace(text: string): Place {
  if (!/^postgres(ql)?:\/\//i.test(text)) {
    if (!NOT_PATHS.some((form) => form.test(text)))
      return { engine: "sqlite", name: printable(text) };
    throw new ValueError("--db takes the path of a SQLite file, or a postgres:// URL.");
  }
  const [, scheme, address] = POSTGRES_URL.exec(text) ?? [];
  const hasStrayPassword = /password\s*=/i.test(text.replace(/(^[^?]*\?|\?.*&)password=/, ""));
  if (scheme && URL.canParse(`${scheme}${address}`) && !hasStrayPassword)
    return { engine: "postgres", name: printable(`${scheme}${address}`) };
  throw new ValueError(
    "The URL after --db is not of the form postgres://USER@HOST:PORT/DATABASE. Put a password in PGPASSWORD.",
  );
}

async function migrate(database: Database, engine: Engine): Promise<void> {
  const provider = { getMigrations: async () => migrationsFor(engine) };
  const { error } = await new Migrator({ db: database, provider }).migrateToLatest();
  if (error) throw error;
}

async function prepareSqlite(database: Database, path: string): Promise<void> {
  await useWriteAheadLog(database);
  // Kysely leaves SQLite unlocked, so this keeps a crash or a second process from half a migration.
  await sql`begin`.execute(database);
  await migrate(database, "sqlite");
  await sql`commit`.execute(database);
  makePrivate(path);
  // If there is no room or a backup is running, the next start does the work.
  await eraseIfMarked(database).catch(() => undefined);
}

async function preparePostgres(database: Database, { name }: Place): Promise<void> {
  const encoding = await narrowEncoding(database);
  // One that is in use already goes on, and refuses only the names that it cannot hold.
  if (encoding && !(await holdsLeaderboard(database))) {
    throw new ValueError(
      `The database ${name} is in ${encoding}, which cannot hold every name. Make one with "createdb --encoding=UTF8 --locale=C --template=template0".`,
    );
  }
  await migrate(database, "postgres");
}

const noLeaderboardAt = ({ name }: Place): ValueError =>
  new ValueError(`There is no leaderboard at ${name}. Give the same --db as to "gridcade serve".`);

async function holdsLeaderboard({ introspection }: Database): Promise<boolean> {
  const tables = await introspection.getTables();
  return ["games", "replays", "scores"].every((ours) => tables.some(({ name }) => name === ours));
}

function whyNotOpen({ engine, name }: Place, error: unknown): string {
  const { message = "", code = "", errno = 0 } = error as NodeJS.ErrnoException;
  if (message.includes("corrupted migrations"))
    return `The database ${name} is from a newer version of gridcade. Update gridcade.`;
  // SQLite calls it a "disk I/O error" when there is no room for the -shm file.
  if (code === "SQLITE_IOERR_SHMSIZE")
    return `The database ${name} cannot be opened: the disk is full. Free some space.`;
  const [cause, advice] =
    engine === "postgres"
      ? [
          message || code,
          "Check that PostgreSQL is running, that the database exists, and the user and password.",
        ]
      : [
          getSystemErrorMap().get(errno)?.[1] ?? message,
          "Name a file that you may write, with --db.",
        ];
  return `The database ${name} cannot be opened: ${printable(cause)}. ${advice}`;
}

/**
 * Opens a SQLite file or a postgres:// URL, and brings it up to date. With `mustExist`, a place
 * that holds no leaderboard is left as it is. Rejects with a ValueError.
 */
export async function openDatabase(
  pathOrUrl: string,
  { mustExist = false }: { readonly mustExist?: boolean } = {},
): Promise<Database> {
  const place = parsePlace(pathOrUrl);
  const isFile = place.engine === "sqlite";
  if (mustExist && isFile && !existsSync(pathOrUrl)) throw noLeaderboardAt(place);
  let database: Database | undefined;
  try {
    database = new Kysely<Tables>({
      dialect: await (isFile ? sqliteDialect : postgresDialect)(pathOrUrl),
    });
    if (mustExist && !(await holdsLeaderboard(database))) throw noLeaderboardAt(place);
    await (isFile ? prepareSqlite(database, pathOrUrl) : preparePostgres(database, place));
    return database;
  } catch (error) {
    await database?.destroy();
    throw error instanceof ValueError ? error : new ValueError(whyNotOpen(place, error));
  }
}
