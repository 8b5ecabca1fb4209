import { type Selectable, sql } from "kysely";
import { daysAfter, localDate } from "../match/daily.ts";
import { type Board, type BoardQuery, Refusal } from "../match/ranked/answers.ts";
import type { Placing } from "../match/result.ts";
import { addBests, nameKey, renewBests } from "./best-table.ts";
import type { ScoreBody } from "./bodies.ts";
import { type Database, isSqlite } from "./database.ts";
import { lockGame } from "./game-table.ts";
import type { Figures, ScoreRow } from "./schema.ts";
import { markForErasure } from "./sqlite.ts";

type Page = BoardQuery & Pick<ScoreRow, "game" | "mode">;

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

/** Two transactions that renew one name's bests at once would each miss the other's change. */
async function lockBests(transaction: Database): Promise<void> {
  if (!isSqlite(transaction)) await sql`lock table bests in exclusive mode`.execute(transaction);
}

/** Enters a finished game once, however often it is sent, and returns its place of all time. */
export async function enterScore(
  database: Database,
  id: string,
  body: ScoreBody,
): Promise<Placing> {
  const { name, rename } = body;
  const named = { name, name_key: nameKey(name) };
  async function enter(transaction: Database): Promise<Selectable<ScoreRow>> {
    const { game, mode, replay_id, figures } = await lockGame(transaction, id);
    const scores = transaction.selectFrom("scores").selectAll();
    const entry = await scores.where("replay_id", "=", replay_id).executeTakeFirst();
    if (!entry) {
      const { score, standing, frames, lines }: Figures = JSON.parse(figures ?? "");
      const entered_at = Date.now();
      const row = { replay_id, game, mode, ...named, score, standing, frames, lines, entered_at };
      const insert = transaction.insertInto("scores").values({ ...row, ...periodsAt(entered_at) });
      const added = await insert.returningAll().executeTakeFirstOrThrow();
      await addBests(transaction, sql`number = ${added.number}`);
      return added;
    }
    if (rename && entry.name !== name) {
      const update = transaction.updateTable("scores").set(named);
      await update.where("replay_id", "=", replay_id).execute();
      await lockBests(transaction);
      await renewBests(transaction, entry);
      await addBests(transaction, sql`number = ${entry.number}`);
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
  { game, mode, period, per, offset, limit }: Page,
): Promise<Board> {
  const { day, week } = periodsAt(Date.now());
  const entries = database
    .selectFrom("scores")
    .selectAll()
    .where("game", "=", game)
    .where("mode", "=", mode)
    .$if(period === "today", (query) => query.where("day", "=", day))
    .$if(period === "week", (query) => query.where("week", "=", week))
    .orderBy("standing")
    .orderBy("number")
    .limit(limit)
    .offset(offset);
  const bests = database
    .selectFrom("bests")
    .select("number")
    .where("game", "=", game)
    .where("mode", "=", mode)
    .where("period", "=", period)
    .where("start", "=", { today: day, week, all: "" }[period])
    .orderBy("standing")
    .orderBy("number")
    .limit(limit)
    .offset(offset);
  const bestEntries = database
    .selectFrom("scores")
    .selectAll()
    .where("number", "in", bests)
    .orderBy("standing")
    .orderBy("number");
  const rows = await (per === "name" ? bestEntries : entries).execute();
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
    const removal = transaction.deleteFrom("scores").where(ofEntry);
    const removed = await removal.returningAll().executeTakeFirst();
    await lockBests(transaction);
    if (removed) await renewBests(transaction, removed);
    return removed;
  });
}
