// `gridcade leaderboard list` and `remove`. Both work while servers are running.
import * as v from "valibot";
import { printable, quote, ValueError } from "../engine/errors.ts";
import { modeOf } from "../games/catalogue.ts";
import { entryOf } from "../games/entries.ts";
import type { Entry, Mode } from "../games/entry.ts";
import { localDate } from "../match/daily.ts";
import { NAME } from "../match/name.ts";
import { rankedFigure } from "../narration/figures.ts";
import { type Database, isSqlite, openDatabase } from "../server/database.ts";
import { boardPage, removeScore } from "../server/score-table.ts";
import { eraseDeletedRows } from "../server/sqlite.ts";
import { homeDatabase } from "./environment.ts";
import { named, UsageError } from "./failure.ts";

interface LeaderboardFlags {
  readonly mode?: string;
  readonly db?: string;
}

interface Figures {
  readonly score: number;
  readonly frames?: number | null;
}

const WHOLE_BOARD = {
  period: "all",
  per: "entry",
  offset: 0,
  limit: Number.MAX_SAFE_INTEGER,
} as const;

/** Escapes a name that the server would have refused, as one written straight to the database may be. */
const shownName = (name: string): string => (v.is(NAME, name) ? name : printable(name));

const shownFigure = (mode: Mode, { score, frames }: Figures): string =>
  rankedFigure(mode, mode.rankedBy === "time" ? (frames ?? 0) : score);

async function printFrom(
  place: string | undefined,
  work: (database: Database) => Promise<string>,
): Promise<void> {
  const database = await openDatabase(place ?? homeDatabase(), { mustExist: true });
  console.log(await work(database).finally(() => database.destroy()));
}

/** The last column is left as it is, so a name of any width or direction moves nothing. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? [])
    .slice(0, -1)
    .map((_, n) => rows.reduce((widest, row) => Math.max(widest, row[n]?.length ?? 0), 0));
  return rows.map((row) => row.map((cell, n) => cell.padStart(widths[n] ?? 0)).join("  "));
}

async function boardText(database: Database, { game, title }: Entry, mode: Mode): Promise<string> {
  const { entries } = await boardPage(database, { game: game.id, mode: mode.id, ...WHOLE_BOARD });
  if (entries.length === 0) return `${title}, ${mode.title}: no entries`;
  const rows = entries.map((entry) => [
    String(entry.rank),
    shownFigure(mode, entry),
    localDate(entry.enteredAt),
    entry.replayId,
    shownName(entry.name),
  ]);
  const heads = ["Rank", mode.rankedBy === "time" ? "Time" : "Score", "Date", "Id", "Name"];
  return [`${title}, ${mode.title}`, ...aligned([heads, ...rows])].join("\n");
}

/** `gridcade leaderboard list`: every entry of a game, or of one of its modes. */
export function list(game: string, { mode, db }: LeaderboardFlags): Promise<void> {
  const entry = named(() => entryOf(game));
  const chosen = mode === undefined ? entry.modes : [named(() => modeOf(entry, mode))];
  const modes = chosen.filter(({ rankedBy }) => rankedBy !== "nothing");
  if (modes.length === 0)
    throw new UsageError(`${mode ? `The mode ${mode}` : entry.title} is not ranked.`);
  return printFrom(db, async (database) => {
    const boards = await Promise.all(modes.map((each) => boardText(database, entry, each)));
    return boards.join("\n\n");
  });
}

function refuseHalfDone({ message }: Error): never {
  throw new ValueError(
    `The entry is on no board now, but its name may still be in the file: ${message}. Run this again to erase it.`,
  );
}

/** `gridcade leaderboard remove`: takes an entry off for good. */
export function remove(id: string, { db }: LeaderboardFlags): Promise<void> {
  return printFrom(db, async (database) => {
    const removed = await removeScore(database, id);
    // This runs even if there is no entry, so that a second run finishes an erasure that failed.
    if (isSqlite(database)) await eraseDeletedRows(database).catch(refuseHalfDone);
    if (!removed) {
      throw new ValueError(
        `There is no entry ${quote(id)}. "gridcade leaderboard list GAME" shows their ids.`,
      );
    }
    const entry = entryOf(removed.game);
    const mode = modeOf(entry, removed.mode);
    const figure = shownFigure(mode, removed);
    return `Removed from ${entry.title}, ${mode.title}: ${figure} by ${shownName(removed.name)}`;
  });
}
