// The database's tables, and the migrations that make them.
import type { ColumnDefinitionBuilder, Generated, Kysely, Migration } from "kysely";

/** A ranked game, until it expires. Times are milliseconds since 1970. */
export interface GameRow {
  readonly id: string;
  readonly game: string;
  readonly mode: string;
  readonly rules: number;
  readonly seed: string;
  readonly turn: number;
  /** The moves played against the server, joined by spaces. */
  readonly moves: string;
  /** The game's `Figures` as JSON, once its replay is stored. */
  readonly figures: string | null;
  readonly replay_id: string;
  readonly started_at: number;
  readonly touched_at: number;
}

/** What a leaderboard keeps of a game. The server works all of it out from the moves. */
export interface Figures {
  readonly score: number;
  /** The column that boards are sorted by, lowest first: the frames, or minus the score. */
  readonly standing: number;
  readonly frames?: number | null;
  readonly lines?: number | null;
}

export interface ScoreRow extends Figures {
  /** Rises with each entry, and so settles ties. */
  readonly number: Generated<number>;
  readonly replay_id: string;
  readonly game: string;
  readonly mode: string;
  readonly name: string;
  /** The server's date, and that of the Monday before, so that each board has an index of its own. */
  readonly day: string;
  readonly week: string;
  readonly entered_at: number;
}

interface Tables {
  readonly games: GameRow;
  readonly scores: ScoreRow;
  readonly replays: { readonly id: string; readonly text: string };
}

export type Database = Kysely<Tables>;
export type Engine = "sqlite" | "postgres";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

async function createTables({ schema }: Kysely<unknown>, engine: Engine): Promise<void> {
  await schema
    .createTable("games")
    .addColumn("id", "text", key)
    .addColumn("game", "text", required)
    .addColumn("mode", "text", required)
    .addColumn("rules", "integer", required)
    .addColumn("seed", "text", required)
    .addColumn("turn", "integer", required)
    .addColumn("moves", "text", required)
    .addColumn("figures", "text")
    .addColumn("replay_id", "text", required)
    .addColumn("started_at", "bigint", required)
    .addColumn("touched_at", "bigint", required)
    .execute();
  await schema
    .createTable("replays")
    .addColumn("id", "text", key)
    .addColumn("text", "text", required)
    .execute();
  await schema
    .createTable("scores")
    .addColumn("number", engine === "sqlite" ? "integer" : "bigserial", key)
    .addColumn("replay_id", "text", (column) => column.notNull().unique())
    .addColumn("game", "text", required)
    .addColumn("mode", "text", required)
    .addColumn("name", "text", required)
    .addColumn("score", "bigint", required)
    .addColumn("frames", "bigint")
    .addColumn("lines", "integer")
    .addColumn("standing", "bigint", required)
    .addColumn("day", "text", required)
    .addColumn("week", "text", required)
    .addColumn("entered_at", "bigint", required)
    .execute();
  for (const period of [[], ["day"], ["week"]]) {
    await schema
      .createIndex(["board", ...period].join("_"))
      .on("scores")
      .columns(["game", "mode", ...period, "standing", "number"])
      .execute();
  }
}

/** Each runs once, in the order of its name. One that has been released is never changed. */
export function migrationsFor(engine: Engine): Record<string, Migration> {
  return { "001-first-tables": { up: (database) => createTables(database, engine) } };
}
