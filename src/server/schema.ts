// The database's tables, and the migrations that make them.
import type { ColumnDefinitionBuilder, Generated, Kysely, Migration } from "kysely";
import type { Period } from "../match/ranked/answers.ts";
import { fillBests } from "./best-table.ts";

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
  /** The same for names that count as one. */
  readonly name_key: string;
  /** The server's date, and that of the Monday before, so that each board has an index of its own. */
  readonly day: string;
  readonly week: string;
  readonly entered_at: number;
}

/** A name's best entry on one board. */
interface BestRow extends Pick<ScoreRow, "game" | "mode" | "name_key" | "standing"> {
  readonly period: Period;
  /** The entry's `day` or `week`. It is empty for all time. */
  readonly start: string;
  readonly number: number;
}

interface Tables {
  readonly bests: BestRow;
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

async function createBests(database: Database): Promise<void> {
  const { schema } = database;
  await schema
    .alterTable("scores")
    .addColumn("name_key", "text", (column) => column.notNull().defaultTo(""))
    .execute();
  await schema
    .createTable("bests")
    .addColumn("game", "text", required)
    .addColumn("mode", "text", required)
    .addColumn("name_key", "text", required)
    .addColumn("period", "text", required)
    .addColumn("start", "text", required)
    .addColumn("standing", "bigint", required)
    .addColumn("number", "bigint", required)
    .addPrimaryKeyConstraint("bests_key", ["game", "mode", "name_key", "period", "start"])
    .execute();
  await fillBests(database);
  await schema
    .createIndex("scores_name")
    .on("scores")
    .columns(["game", "mode", "name_key"])
    .execute();
  await schema
    .createIndex("bests_board")
    .on("bests")
    .columns(["game", "mode", "period", "start", "standing", "number"])
    .execute();
}

/** Each runs once, in the order of its name. One that has been released is never changed. */
export function migrationsFor(engine: Engine): Record<string, Migration> {
  return {
    "001-first-tables": { up: (database) => createTables(database, engine) },
    "002-bests": { up: createBests },
  };
}
