// The ranked games in progress. All of a game is in its row, so any process can serve the next move.
import { randomBytes } from "node:crypto";
import { CompiledQuery, sql } from "kysely";
import { Refusal } from "../match/ranked/answers.ts";
import type { Reserve } from "./memory-limit.ts";
import type { Database, Figures, GameRow } from "./schema.ts";

const EXPIRES_AFTER = 7 * 86_400_000;
/** SQLite has no `select for update`, and an update that changes nothing locks rows in both engines. */
const UNCHANGED = { turn: sql<number>`turn` };

const randomText = (): string => randomBytes(16).toString("hex");

const isId = (text: string): boolean => /^[0-9a-f]{32}$/.test(text);

const noSuchGame = (): Refusal =>
  new Refusal(404, "There is no such game. One that is left for a week expires.");

export type NewGame = Pick<GameRow, "game" | "mode" | "rules">;

export async function createGame(database: Database, game: NewGame): Promise<GameRow> {
  const now = Date.now();
  const row = {
    ...game,
    id: randomText(),
    seed: randomText(),
    turn: 0,
    moves: "",
    figures: null,
    // The game's id lets its holder play, so the public replay has an id of its own.
    replay_id: randomText(),
    started_at: now,
    touched_at: now,
  };
  await database.insertInto("games").values(row).execute();
  return row;
}

/** Rejects unless a new game could be stored now. A full or read-only database still answers reads. */
export function checkWritable(database: Database): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    const row = await createGame(transaction, { game: "", mode: "", rules: 0 });
    await transaction.deleteFrom("games").where("id", "=", row.id).execute();
  });
}

/**
 * Keeps a game from being removed or expiring until the transaction ends. Whatever changes more than
 * one table locks the game first, so no entry is left without its replay.
 */
export async function lockGame(transaction: Database, id: string): Promise<GameRow> {
  const lock = transaction.updateTable("games").set(UNCHANGED).where("id", "=", id);
  return lock.returningAll().executeTakeFirstOrThrow(noSuchGame);
}

export async function findGame(database: Database, id: string): Promise<GameRow> {
  const row =
    isId(id) &&
    (await database.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirst());
  if (row && row.touched_at >= Date.now() - EXPIRES_AFTER) return row;
  throw noSuchGame();
}

/** Raw SQL, since building this query for each move takes longer than playing the move. */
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

export interface FinishedGame {
  readonly figures: Figures;
  readonly replay: string;
}

/** Stores a checked replay with its figures, unless the game has one already. */
export function finishGame(database: Database, id: string, game: FinishedGame): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    const { figures, replay_id } = await lockGame(transaction, id);
    if (figures !== null) return;
    const changes = { figures: JSON.stringify(game.figures), touched_at: Date.now() };
    await transaction.updateTable("games").set(changes).where("id", "=", id).execute();
    await transaction.insertInto("replays").values({ id: replay_id, text: game.replay }).execute();
  });
}

/** Reads a stored replay, once `reserve` has made room for its size. */
export async function findReplay(
  database: Database,
  id: string,
  reserve: Reserve,
): Promise<string | undefined> {
  const replay = database.selectFrom("replays").where("id", "=", id);
  const bytes = sql<number>`octet_length(text)`.as("bytes");
  const size = isId(id) && (await replay.select(bytes).executeTakeFirst());
  if (!size) return undefined;
  reserve(size.bytes);
  return (await replay.select("text").executeTakeFirst())?.text;
}

/** Removes expired games, and the replays of those that were never entered. */
export async function expireGames(database: Database): Promise<void> {
  const isExpired = sql<boolean>`touched_at < ${Date.now() - EXPIRES_AFTER}`;
  const neverEntered = database
    .selectFrom("games")
    .leftJoin("scores", "scores.replay_id", "games.replay_id")
    .select("games.replay_id")
    .where(isExpired)
    .where("scores.number", "is", null);
  await database.transaction().execute(async (transaction) => {
    await transaction.updateTable("games").set(UNCHANGED).where(isExpired).execute();
    await transaction.deleteFrom("replays").where("id", "in", neverEntered).execute();
    await transaction.deleteFrom("games").where(isExpired).execute();
  });
}
