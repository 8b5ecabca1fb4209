import { type Selectable, sql } from "kysely";
import { daysAfter, localDate } from "../match/daily.ts";
import { type Board, Refusal } from "../match/ranked/answers.ts";
import type { Placing } from "../match/result.ts";
import type { PageQuery, ScoreBody } from "./bodies.ts";
import { type Database, isSqlite } from "./database.ts";
import { lockGame } from "./game-table.ts";
import type { Figures, ScoreRow } from "./schema.ts";
import { markForErasure } from "./sqlite.ts";

type Page = PageQuery & Pick<ScoreRow, "game" | "mode">;

/** Today and this week, from Monday, by the server's own calendar. */
function periodsAt(time: number): Pick<ScoreRow, "day" | "week"> {
  const day = localDate(time);
  return { day, week: daysAfter(day, -((new Date(day).getUTCDay() + 6) % 7)) };
}

function placingOf(row: Selectable<ScoreRow>, rank: number): Placing {
  const { score, replay_id: replayId, frames, lines } = row;
  return { rank, score, replayId, frames: frames ?? undefined, lines: lines ?? undefined };
}

/** PostgreSQL's code for a character that the database's encoding lacks. */
const UNTRANSLATABLE = "22P05";

function refuseUnstorableName(error: NodeJS.ErrnoException): never {
  if (error.code !== UNTRANSLATABLE) throw error;
  throw new Refusal(
    400,
    "This leaderboard's database is not in UTF-8, and cannot hold that name. Spell it with plain letters.",
  );
}

/** Enters a finished game once, however often it is sent, and returns its place of all time. */
export async function enterScore(
  database: Database,
  id: string,
  body: ScoreBody,
): Promise<Placing> {
  const { name, rename } = body;
  async function enter(transaction: Database): Promise<Selectable<ScoreRow>> {
    const { game, mode, replay_id, figures } = await lockGame(transaction, id);
    const scores = transaction.selectFrom("scores").selectAll();
    const entry = await scores.where("replay_id", "=", replay_id).executeTakeFirst();
    if (!entry) {
      const { score, standing, frames, lines }: Figures = JSON.parse(figures ?? "");
      const entered_at = Date.now();
      const row = { replay_id, game, mode, name, score, standing, frames, lines, entered_at };
      const insert = transaction.insertInto("scores").values({ ...row, ...periodsAt(entered_at) });
      return insert.returningAll().executeTakeFirstOrThrow();
    }
    if (rename && entry.name !== name) {
      const update = transaction.updateTable("scores").set({ name });
      await update.where("replay_id", "=", replay_id).execute();
      if (isSqlite(database)) await markForErasure(transaction);
    }
    return entry;
  }
  const entry = await database.transaction().execute(enter).catch(refuseUnstorableName);
  const { ahead } = await database
    .selectFrom("scores")
    .select(({ fn }) => fn.countAll<number>().as("ahead"))
    .where("game", "=", entry.game)
    .where("mode", "=", entry.mode)
    .where(sql<boolean>`(standing, number) < (${entry.standing}, ${entry.number})`)
    .executeTakeFirstOrThrow();
  return placingOf(entry, ahead + 1);
}

/** A page of a leaderboard, read in the order of an index. A tie goes to the earlier entry. */
export async function boardPage(
  database: Database,
  { game, mode, period, offset, limit }: Page,
): Promise<Board> {
  const { day, week } = periodsAt(Date.now());
  const rows = await database
    .selectFrom("scores")
    .selectAll()
    .where("game", "=", game)
    .where("mode", "=", mode)
    .$if(period === "today", (query) => query.where("day", "=", day))
    .$if(period === "week", (query) => query.where("week", "=", week))
    .orderBy("standing")
    .orderBy("number")
    .limit(limit)
    .offset(offset)
    .execute();
  return {
    entries: rows.map((row, n) => ({
      ...placingOf(row, offset + n + 1),
      name: row.name,
      enteredAt: row.entered_at,
    })),
  };
}

/** Removes an entry with its replay and its game, so that it cannot be sent again. Returns the entry. */
export function removeScore(
  database: Database,
  replayId: string,
): Promise<Selectable<ScoreRow> | undefined> {
  return database.transaction().execute(async (transaction) => {
    const ofEntry = sql<boolean>`replay_id = ${replayId}`;
    if (
      !(await transaction.selectFrom("scores").select("number").where(ofEntry).executeTakeFirst())
    )
      return undefined;
    // Deleting the game first takes its lock, so a score that is sent again cannot restore the entry.
    await transaction.deleteFrom("games").where(ofEntry).execute();
    await transaction.deleteFrom("replays").where("id", "=", replayId).execute();
    return transaction.deleteFrom("scores").where(ofEntry).returningAll().executeTakeFirst();
  });
}
