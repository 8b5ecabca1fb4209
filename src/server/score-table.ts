import type { Selectable } from "kysely";
import { daysAfter, localDate } from "../match/daily.ts";
import { type Board, type Period, Refusal } from "../match/ranked/answers.ts";
import type { Placing } from "../match/result.ts";
import type { ScoreBody } from "./bodies.ts";
import { type Database, isSqlite } from "./database.ts";
import type { Figures } from "./figures.ts";
import { lockGame } from "./game-table.ts";
import { markForErasure } from "./sqlite.ts";
import type { GameRow, ScoreRow } from "./tables.ts";

export interface Page {
  readonly game: string;
  readonly mode: string;
  readonly period: Period;
  readonly offset: number;
  readonly limit: number;
}

/** Today and this week, from Monday, by the server's own calendar. */
function periodsAt(time: number): Pick<ScoreRow, "day" | "week"> {
  const day = localDate(time);
  return { day, week: daysAfter(day, -((new Date(day).getUTCDay() + 6) % 7)) };
}

function placingOf(
  { score, replay_id, frames, lines }: Selectable<ScoreRow>,
  rank: number,
): Placing {
  return {
    rank,
    score,
    replayId: replay_id,
    frames: frames ?? undefined,
    lines: lines ?? undefined,
  };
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

/** Enters a finished game once, however often it is sent, and gives its place of all time. */
export async function enterScore(
  database: Database,
  row: GameRow,
  { name, rename }: ScoreBody,
  figures: Figures,
): Promise<Placing> {
  const { game, mode, replay_id } = row;
  const { score, standing, frames = null, lines = null } = figures;
  const entered_at = Date.now();
  const entry = await database
    .transaction()
    .execute(async (transaction) => {
      await lockGame(transaction, row.id);
      await transaction
        .insertInto("scores")
        .values({
          replay_id,
          game,
          mode,
          name,
          score,
          frames,
          lines,
          standing,
          entered_at,
          ...periodsAt(entered_at),
        })
        .onConflict((conflict) => conflict.column("replay_id").doNothing())
        .execute();
      const stored = await transaction
        .selectFrom("scores")
        .selectAll()
        .where("replay_id", "=", replay_id)
        .executeTakeFirstOrThrow();
      if (rename && stored.name !== name) {
        await transaction
          .updateTable("scores")
          .set({ name })
          .where("number", "=", stored.number)
          .execute();
        if (isSqlite(database)) await markForErasure(transaction);
      }
      return stored;
    })
    .catch(refuseUnstorableName);
  const { ahead } = await database
    .selectFrom("scores")
    .select(({ fn }) => fn.countAll<number>().as("ahead"))
    .where("game", "=", game)
    .where("mode", "=", mode)
    .where((it) =>
      it(it.refTuple("standing", "number"), "<", it.tuple(entry.standing, entry.number)),
    )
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

/** Removes an entry with its replay and its game, so that it cannot be sent again. Gives what it was. */
export function removeScore(
  database: Database,
  replayId: string,
): Promise<Selectable<ScoreRow> | undefined> {
  return database.transaction().execute(async (transaction) => {
    // The game goes first, which waits for a score that is being sent again, and refuses a later one.
    const entered = transaction
      .selectFrom("scores")
      .select("replay_id")
      .where("replay_id", "=", replayId);
    await transaction.deleteFrom("games").where("replay_id", "in", entered).execute();
    const entry = await transaction
      .deleteFrom("scores")
      .where("replay_id", "=", replayId)
      .returningAll()
      .executeTakeFirst();
    if (!entry) return undefined;
    await transaction.deleteFrom("replays").where("id", "=", replayId).execute();
    return entry;
  });
}
