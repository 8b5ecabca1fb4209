// Opens what --db names. That text may hold a password, so no error repeats it as it was given.
import { existsSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { Kysely, Migrator, SqliteIntrospector, sql } from "kysely";
import { printable, ValueError } from "../engine/errors.ts";
import { narrowEncoding, postgresDialect } from "./postgres.ts";
import { type Database, type Engine, migrationsFor } from "./schema.ts";
import { eraseIfMarked, makePrivate, sqliteDialect, useWriteAheadLog } from "./sqlite.ts";

export type { Database };

export const isSqlite = ({ introspection }: Database): boolean =>
  introspection instanceof SqliteIntrospector;

interface Location {
  readonly engine: Engine;
  /** For messages: a path, or a URL without its user, password and parameters. */
  readonly name: string;
}

/** Does not match a password with a bare / ? or #, part of which would be shown as a host or a name. */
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

function parseLocation(text: string): Location {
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
  // Kysely does not lock SQLite, so a crash or a second process could leave half a migration.
  await sql`begin`.execute(database);
  await migrate(database, "sqlite");
  await sql`commit`.execute(database);
  makePrivate(path);
  // If there is no room or a backup is running, `maintainFile` tries again.
  await eraseIfMarked(database).catch(() => undefined);
}

async function preparePostgres(database: Database, { name }: Location): Promise<void> {
  const encoding = await narrowEncoding(database);
  // A database that already has a leaderboard is kept, and refuses only names that it cannot store.
  if (encoding && !(await holdsLeaderboard(database))) {
    throw new ValueError(
      `The database ${name} is in ${encoding}, which cannot hold every name. Make one with "createdb --encoding=UTF8 --locale=C --template=template0".`,
    );
  }
  await migrate(database, "postgres");
}

const noLeaderboardAt = ({ name }: Location): ValueError =>
  new ValueError(`There is no leaderboard at ${name}. Give the same --db as to "gridcade serve".`);

async function holdsLeaderboard({ introspection }: Database): Promise<boolean> {
  const tables = await introspection.getTables();
  return ["games", "replays", "scores"].every((ours) => tables.some(({ name }) => name === ours));
}

function whyNotOpen({ engine, name }: Location, error: unknown): string {
  const { message = "", code = "", errno = 0 } = error as NodeJS.ErrnoException;
  if (message.includes("corrupted migrations"))
    return `The database ${name} is from a newer version of gridcade. Update gridcade.`;
  // SQLite calls it a "disk I/O error" when there is no room for the -shm file.
  if (code === "SQLITE_IOERR_SHMSIZE")
    return `The database ${name} cannot be opened: the disk is full. Free some space.`;
  const failure = `The database ${name} cannot be opened`;
  if (engine === "postgres")
    return `${failure}: ${printable(message || code)}. Check that PostgreSQL is running, that the database exists, and the user and password.`;
  const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
  return `${failure}: ${printable(cause)}. Name a file that you may write, with --db.`;
}

/**
 * Opens a SQLite file or a postgres:// URL, and brings it up to date. With `mustExist`, a database
 * that holds no leaderboard is refused and left as it is. Rejects with a ValueError.
 */
export async function openDatabase(
  pathOrUrl: string,
  { mustExist = false }: { readonly mustExist?: boolean } = {},
): Promise<Database> {
  const location = parseLocation(pathOrUrl);
  const isFile = location.engine === "sqlite";
  if (mustExist && isFile && !existsSync(pathOrUrl)) throw noLeaderboardAt(location);
  let database: Database | undefined;
  try {
    database = new Kysely({ dialect: await (isFile ? sqliteDialect : postgresDialect)(pathOrUrl) });
    if (mustExist && !(await holdsLeaderboard(database))) throw noLeaderboardAt(location);
    await (isFile ? prepareSqlite(database, pathOrUrl) : preparePostgres(database, location));
    return database;
  } catch (error) {
    await database?.destroy();
    throw error instanceof ValueError ? error : new ValueError(whyNotOpen(location, error));
  }
}
