// The leaderboard in a SQLite file, through libsql.
import fs from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Dialect, SqliteDatabase, SqliteStatement } from "kysely";
import { SqliteDialect, sql } from "kysely";
import type Sqlite from "libsql";
import { printable, ValueError } from "../engine/errors.ts";
import type { Database } from "./schema.ts";

/** In milliseconds. */
const LOCK_TIMEOUT = 5_000;
const PAUSE = 50;

const CHANGES_ROWS = /^(insert|update|delete)\b/;
const TAKES_A_LOCK = /^(begin|vacuum|pragma \w+ =)/;

/**
 * libsql leaves a prepared statement open after SQLITE_BUSY, and from then on no write reaches the
 * disk, though each succeeds. So every write lock is taken with `exec`, which closes its statement.
 */
function withSafeLocks(file: Sqlite.Database, path: string): SqliteDatabase {
  const inode = (): bigint | undefined =>
    fs.statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const opened = inode();
  let isLockedOut = false;
  function begin(): void {
    // SQLite would go on writing to a file that nobody can open again.
    if (inode() !== opened)
      throw new Error(`${path} was moved or deleted. Put it back, or restart the server.`);
    try {
      file.exec("begin immediate");
    } catch (error) {
      // Waiting for a lock stops the whole process, so a lock that lasts is waited for only once.
      file.exec("pragma busy_timeout = 0");
      isLockedOut = true;
      throw error;
    }
    if (isLockedOut) file.exec(`pragma busy_timeout = ${LOCK_TIMEOUT}`);
    isLockedOut = false;
  }
  function prepare(text: string): SqliteStatement {
    if (TAKES_A_LOCK.test(text)) {
      const run = (): ReturnType<SqliteStatement["run"]> => {
        if (text === "begin") begin();
        else file.exec(text);
        return { changes: 0, lastInsertRowid: 0 };
      };
      return { reader: false, run, all: () => [], iterate: () => [].values() };
    }
    const statement = file.prepare(text);
    if (file.inTransaction || !CHANGES_ROWS.test(text)) return statement;
    return {
      reader: statement.reader,
      run: (parameters) => committed(() => statement.run(parameters)),
      all: (parameters) => committed(() => statement.all(parameters)),
      iterate: (parameters) => committed(() => statement.all(parameters)).values(),
    };
  }
  function committed<Result>(write: () => Result): Result {
    begin();
    try {
      const result = write();
      file.exec("commit");
      return result;
    } finally {
      // After some failures, such as a full disk, SQLite has rolled back already.
      if (file.inTransaction) file.exec("rollback");
    }
  }
  return {
    prepare,
    close: () => file.close(),
    get inTransaction(): boolean {
      return file.inTransaction;
    },
  };
}

/** Node's own recursive mkdir reports a read-only disk as "no such file or directory". */
function makeFolder(folder: string): void {
  if (fs.existsSync(folder) || folder === dirname(folder)) return;
  makeFolder(dirname(folder));
  fs.accessSync(dirname(folder), fs.constants.W_OK);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** libsql is native code, which not every system can load. */
export class NoSqliteError extends ValueError {}

function explainLoadFailure(error: Error): never {
  const [cause] = error.message.split("\n");
  throw new NoSqliteError(
    `SQLite cannot load on this computer (${process.platform} ${process.arch}): ${printable(cause ?? "")}\nOn Windows it needs the x64 build of Node and the Visual C++ runtime. PostgreSQL works anywhere, with --db.`,
  );
}

export async function sqliteDialect(path: string): Promise<Dialect> {
  const { default: Sqlite } = await import("libsql").catch(explainLoadFailure);
  makeFolder(dirname(path));
  // SQLite would make a file that everyone can read. It gives this file's mode to its -wal and -shm.
  if (!fs.existsSync(path)) fs.writeFileSync(path, "", { flag: "a", mode: 0o600 });
  // libsql does not say why it cannot open a file, so these checks come first.
  if (!fs.statSync(path).isFile()) throw new Error("it is not a file");
  fs.accessSync(path, fs.constants.R_OK | fs.constants.W_OK);
  fs.accessSync(dirname(fs.realpathSync(path)), fs.constants.W_OK);
  const file = new Sqlite(path);
  // Without a timeout, a write fails at once while another process is writing.
  file.exec(`pragma busy_timeout = ${LOCK_TIMEOUT}`);
  // Otherwise `vacuum` holds a copy of the whole database in memory.
  file.exec("pragma temp_store = file");
  return new SqliteDialect({ database: withSafeLocks(file, path) });
}

/** In this mode a reader, such as a backup, holds up no writer. */
export async function useWriteAheadLog(database: Database, waited = 0): Promise<void> {
  try {
    await sql`pragma journal_mode = wal`.execute(database);
  } catch (error) {
    // For this one statement SQLite does not wait for another process, whatever its timeout.
    if ((error as NodeJS.ErrnoException).code !== "SQLITE_BUSY" || waited >= LOCK_TIMEOUT)
      throw error;
    await setTimeout(PAUSE);
    await useWriteAheadLog(database, waited + PAUSE);
  }
}

/** Takes other accounts' access away from a database that they could read. */
export function makePrivate(path: string): void {
  for (const suffix of ["", "-wal", "-shm"]) {
    try {
      fs.chmodSync(fs.realpathSync(path) + suffix, 0o600);
    } catch {
      // Only a file's owner may change its mode, and some file systems have none.
    }
  }
}

/** Writes the file afresh and empties its -wal, since both keep the bytes of deleted rows. */
export async function eraseDeletedRows(database: Database): Promise<void> {
  await sql`vacuum`.execute(database);
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(database);
  if (rows[0]?.busy) throw new Error("another program is reading it");
}

/** A `user_version` of 0 means that the file may hold old names, as every file of version 1 may. */
export async function markForErasure(database: Database): Promise<void> {
  await sql`pragma user_version = 0`.execute(database);
}

/** Holds the connection throughout, so that no name is replaced between the erasure and its note. */
export function eraseIfMarked(database: Database): Promise<void> {
  return database.connection().execute(async (file) => {
    const { rows } = await sql<{ user_version: number }>`pragma user_version`.execute(file);
    if (rows[0]?.user_version !== 0) return;
    await eraseDeletedRows(file);
    await sql`pragma user_version = 1`.execute(file);
  });
}

/**
 * Each second, erases replaced names and moves the latest writes out of the -wal, which people
 * leave out of their copies. Returns a function that does so a last time, and stops.
 */
export function maintainFile(database: Database): () => Promise<void> {
  let nextErasure = 0;
  async function maintain(isLast = false): Promise<void> {
    const start = performance.now();
    // What fails, on a full disk or during a backup, is tried again in a later round.
    if (isLast || start >= nextErasure) {
      await eraseIfMarked(database).catch(() => undefined);
      // Erasing holds up every request, so it gets at most a hundredth of the time.
      nextErasure = start + 100 * (performance.now() - start);
    }
    await sql`pragma wal_checkpoint(passive)`.execute(database).catch(() => undefined);
  }
  const timer = setInterval(maintain, 1_000);
  return () => {
    clearInterval(timer);
    return maintain(true);
  };
}
