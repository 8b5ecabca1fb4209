// The ranked games in progress. All of a game is in its row, so any process can serve the next move.
import { randomBytes } from "node:crypto";
import { CompiledQuery, sql, type Transaction } from "kysely";
import type { Entry, Mode } from "../games/entry.ts";
import { Refusal } from "../match/ranked/answers.ts";
import type { Database } from "./database.ts";
import type { GameRow, Tables } from "./tables.ts";

const EXPIRES_AFTER = 7 * 86_400_000;
/** SQLite has no `select for update`, and an update that changes nothing locks rows in both engines. */
const UNCHANGED = { turn: sql<number>`turn` };

const randomText = (): string => randomBytes(16).toString("hex");

export const isId = (text: string): boolean => /^[0-9a-f]{32}$/.test(text);

const noSuchGame = (): Refusal =>
  new Refusal(404, "There is no such game. One that is left for a week expires.");

function newRow(game: string, mode: string, rules: number): GameRow {
  const now = Date.now();
  return {
    id: randomText(),
    game,
    mode,
    rules,
    seed: randomText(),
    turn: 0,
    moves: "",
    figures: null,
    // The game's id lets its holder play, so the public replay has an id of its own.
    replay_id: randomText(),
    started_at: now,
    touched_at: now,
  };
}

export async function createGame(
  database: Database,
  { game }: Entry,
  mode: Mode,
): Promise<GameRow> {
  const row = newRow(game.id, mode.id, game.version);
  await database.insertInto("games").values(row).execute();
  return row;
}

/** Rejects unless a new game could be stored now. A full or read-only database still answers reads. */
export function checkWritable(database: Database): Promise<void> {
  const row = newRow("", "", 0);
  return database.transaction().execute(async (transaction) => {
    await transaction.insertInto("games").values(row).execute();
    await transaction.deleteFrom("games").where("id", "=", row.id).execute();
  });
}

/**
 * Keeps a game from being removed or expiring until the transaction ends. Whatever changes more than
 * one table locks the game first, so no entry is left without its replay.
 */
export async function lockGame(transaction: Transaction<Tables>, id: string): Promise<void> {
  const { numUpdatedRows } = await transaction
    .updateTable("games")
    .set(UNCHANGED)
    .where("id", "=", id)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw noSuchGame();
}

export async function findGame(database: Database, id: string): Promise<GameRow> {
  const row =
    isId(id) &&
    (await database.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirst());
  if (row && row.touched_at >= Date.now() - EXPIRES_AFTER) return row;
  throw noSuchGame();
}

/** Written out, since building it for each move costs more than playing the move. Both engines take it. */
const ADVANCE =
  "update games set turn = $1, moves = $2, touched_at = $3 where id = $4 and turn = $5 and touched_at >= $6";

/** Stores a game's next turn, unless another request has played that turn first. */
export async function advanceGame(
  database: Database,
  { id, turn, moves }: GameRow,
): Promise<boolean> {
  const now = Date.now();
  const { numAffectedRows } = await database.executeQuery(
    CompiledQuery.raw(ADVANCE, [turn, moves, now, id, turn - 1, now - EXPIRES_AFTER]),
  );
  return numAffectedRows === 1n;
}

/** Stores a checked replay with its figures. Of two for one game, the first stands. */
export function finishGame(
  database: Database,
  row: GameRow,
  figures: object,
  replay: string,
): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    await lockGame(transaction, row.id);
    const { numUpdatedRows } = await transaction
      .updateTable("games")
      .set({ figures: JSON.stringify(figures), touched_at: Date.now() })
      .where("id", "=", row.id)
      .where("figures", "is", null)
      .executeTakeFirst();
    if (numUpdatedRows > 0n)
      await transaction.insertInto("replays").values({ id: row.replay_id, text: replay }).execute();
  });
}

/** The bytes of a stored replay, which is not read for this. 0 if there is none. */
export async function replaySize(database: Database, id: string): Promise<number> {
  const row = await database
    .selectFrom("replays")
    .select(sql<number>`octet_length(text)`.as("bytes"))
    .where("id", "=", id)
    .executeTakeFirst();
  return row?.bytes ?? 0;
}

export async function replayText(database: Database, id: string): Promise<string | undefined> {
  return (
    await database.selectFrom("replays").select("text").where("id", "=", id).executeTakeFirst()
  )?.text;
}

/** Removes the games that were left, and the replays of those that were never entered. */
export async function expireGames(database: Database): Promise<void> {
  const before = Date.now() - EXPIRES_AFTER;
  const neverEntered = database
    .selectFrom("games")
    .leftJoin("scores", "scores.replay_id", "games.replay_id")
    .select("games.replay_id")
    .where("touched_at", "<", before)
    .where("scores.number", "is", null);
  await database.transaction().execute(async (transaction) => {
    await transaction
      .updateTable("games")
      .set(UNCHANGED)
      .where("touched_at", "<", before)
      .execute();
    await transaction.deleteFrom("replays").where("id", "in", neverEntered).execute();
    await transaction.deleteFrom("games").where("touched_at", "<", before).execute();
  });
}
