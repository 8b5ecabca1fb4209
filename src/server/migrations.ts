// Each migration runs once, in the order of its name. One that has been released is never changed.
import type { ColumnDefinitionBuilder, Kysely, Migration } from "kysely";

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

export function migrationsFor(engine: Engine): Record<string, Migration> {
  return { "001-first-tables": { up: (database) => createTables(database, engine) } };
}
