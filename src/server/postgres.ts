// The leaderboard in PostgreSQL, through pg.
import { userInfo } from "node:os";
import { type Dialect, PostgresDialect, type PostgresPoolClient, sql } from "kysely";
import type { PoolClient, QueryResult } from "pg";
import type { Database } from "./schema.ts";

/** In milliseconds. */
const CONNECT_TIMEOUT = 5_000;
const QUERY_TIMEOUT = 10_000;

function accountName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    // A container may run under a number that has no name.
    return undefined;
  }
}

/**
 * After a failure a connection may be dead, or inside a transaction that would swallow later writes.
 * So it takes no further query, and is closed, which rolls back whatever it had begun.
 */
function discardedOnFailure(client: PoolClient): PostgresPoolClient {
  let failure: unknown;
  async function query(text: string, parameters: unknown[]): Promise<QueryResult> {
    if (failure) throw failure;
    try {
      return await client.query(text, parameters);
    } catch (error) {
      failure = error;
      throw error;
    }
  }
  return {
    // Kysely's type also takes a cursor, which nothing here uses.
    query: query as unknown as PostgresPoolClient["query"],
    release: () => client.release(failure !== undefined),
  };
}

export async function postgresDialect(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import("pg");
  // pg looks only at $USER, which containers and cron leave unset. psql asks the system.
  pg.defaults.user ||= accountName();
  // Our big integers are times and scores, which a number holds exactly.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    query_timeout: QUERY_TIMEOUT,
  });
  // A connection that breaks is reported by its query, if it has one, and replaced by the pool.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  return new PostgresDialect({
    pool: { connect: () => pool.connect().then(discardedOnFailure), end: () => pool.end() },
  });
}

/** The database's encoding, if it cannot hold every name. SQL_ASCII keeps any bytes as they are. */
export async function narrowEncoding(database: Database): Promise<string | undefined> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(database);
  const encoding = rows[0]?.server_encoding;
  return encoding === "UTF8" || encoding === "SQL_ASCII" ? undefined : encoding;
}
