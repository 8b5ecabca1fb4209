import { existsSync, mkdirSync } from "node:fs";
import { userInfo } from "node:os";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import {
  type Dialect,
  Kysely,
  Migrator,
  PostgresDialect,
  type SqliteDatabase,
  SqliteDialect,
  sql,
} from "kysely";
import { ValueError } from "../engine/errors.ts";
import { printable } from "../engine/quote.ts";
import { type Engine, migrationsFor } from "./migrations.ts";
import type { Tables } from "./tables.ts";

export type Database = Kysely<Tables>;

const PATIENCE = 5_000;
const PAUSE = 50;

async function sqlite(path: string): Promise<Dialect> {
  const { default: Sqlite } = await import("libsql");
  mkdirSync(dirname(path), { recursive: true });
  const database = new Sqlite(path);
  // Without this, two processes on one file turn each other's writes away.
  database.exec(`pragma busy_timeout = ${PATIENCE}`);
  return new SqliteDialect({ database: database as unknown as SqliteDatabase });
}

function accountName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    // A container may run under a number that has no name.
    return undefined;
  }
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import("pg");
  // pg looks only at $USER, which containers and cron leave unset. psql asks the system.
  pg.defaults.user ||= accountName();
  // Our big integers are times and scores, which a number holds exactly.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: PATIENCE,
    query_timeout: 2 * PATIENCE,
  });
  // A connection that breaks is reported by its query, if it has one, and replaced by the pool.
  const ignore = (): void => undefined;
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return new PostgresDialect({ pool });
}

/** In this mode a reader, such as a backup, holds up no writer. */
async function useWriteAheadLog(database: Database, waited = 0): Promise<void> {
  try {
    await sql`pragma journal_mode = wal`.execute(database);
  } catch (error) {
    // For this one statement SQLite does not wait for another process, whatever its timeout.
    if ((error as NodeJS.ErrnoException).code !== "SQLITE_BUSY" || waited >= PATIENCE) throw error;
    await setTimeout(PAUSE);
    await useWriteAheadLog(database, waited + PAUSE);
  }
}

async function migrate(database: Database, engine: Engine): Promise<void> {
  const run = async (db: Database): Promise<void> => {
    const provider = { getMigrations: async () => migrationsFor(engine) };
    const { error } = await new Migrator({ db, provider }).migrateToLatest();
    if (error) throw error;
  };
  if (engine === "postgres") return run(database);
  await useWriteAheadLog(database);
  // Kysely leaves SQLite unlocked, so this keeps a crash or a second process from half a migration.
  await sql`begin immediate`.execute(database);
  await run(database);
  await sql`commit`.execute(database);
}

/** A URL is shown without its password. */
const nameOf = (place: string): string =>
  printable(place.replace(/\/\/.*@/, "//").replace(/\?.*/, ""));

const noLeaderboardAt = (place: string): ValueError =>
  new ValueError(
    `There is no leaderboard at ${nameOf(place)}. Give the same --db as to "gridcade serve".`,
  );

async function holdsLeaderboard({ introspection }: Database): Promise<boolean> {
  const tables = await introspection.getTables();
  return ["games", "replays", "scores"].every((ours) => tables.some(({ name }) => name === ours));
}

function whyNotOpen(place: string, engine: Engine, error: unknown): string {
  const { message = "", code = "" } = error as NodeJS.ErrnoException;
  const name = nameOf(place);
  if (message.includes("corrupted migrations"))
    return `The database ${name} is from a newer version of gridcade. Update gridcade.`;
  const advice =
    engine === "postgres"
      ? "Check that PostgreSQL is running, that the database exists, and the user and password."
      : "Name a file that you may write, with --db.";
  return `The database ${name} cannot be opened: ${printable(message || code)}. ${advice}`;
}

/**
 * Opens a SQLite file or a postgres:// URL, and brings it up to date. With `mustExist`, a place
 * that holds no leaderboard is left as it is. Rejects with a ValueError.
 */
export async function openDatabase(
  place: string,
  { mustExist = false }: { readonly mustExist?: boolean } = {},
): Promise<Database> {
  const engine = /^postgres(ql)?:\/\//i.test(place) ? "postgres" : "sqlite";
  if (engine === "sqlite" && (place.trim() === "" || place.includes("://"))) {
    throw new ValueError("--db takes the path of a SQLite file, or a postgres:// URL.");
  }
  if (mustExist && engine === "sqlite" && !existsSync(place)) throw noLeaderboardAt(place);
  let database: Database | undefined;
  try {
    database = new Kysely<Tables>({
      dialect: await (engine === "postgres" ? postgres : sqlite)(place),
    });
    if (mustExist && !(await holdsLeaderboard(database))) throw noLeaderboardAt(place);
    await migrate(database, engine);
    return database;
  } catch (error) {
    await database?.destroy();
    throw error instanceof ValueError ? error : new ValueError(whyNotOpen(place, engine, error));
  }
}
