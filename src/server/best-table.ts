// Each name's best entry on each board. It is kept up with every change to `scores`, since finding
// it at each request would read all of a keen player's entries.
import { createHash } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import { PERIODS, type Period } from "../match/ranked/answers.ts";
import { foldName } from "../match/typed-name.ts";
import type { Database, ScoreRow } from "./schema.ts";

/** Few enough for the limits on a query's time and parameters. */
const ROWS_A_QUERY = 5_000;

/** The column of `scores` that tells one board of a period from the next. */
const STARTS: Record<Period, RawBuilder<string>> = {
  today: sql`day`,
  week: sql`week`,
  all: sql`cast('' as text)`,
};

/** A hash, since a database that is not in UTF-8 may hold a name but not its folded form. */
export const nameKey = (name: string): string =>
  createHash("sha256").update(foldName(name)).digest("hex").slice(0, 32);

/** Makes each of these scores its name's best, on every board where the name has none better. */
export async function addBests(database: Database, which: RawBuilder<boolean>): Promise<void> {
  for (const period of PERIODS) {
    await sql`insert into bests (game, mode, name_key, period, start, standing, number)
      select game, mode, name_key, ${sql.lit(period)}, ${STARTS[period]}, standing, number
      from (
        select *, row_number() over (
          partition by game, mode, name_key, ${STARTS[period]} order by standing, number
        ) as place
        from scores where ${which}
      ) as placed
      where place = 1
      on conflict (game, mode, name_key, period, start) do update
      set standing = excluded.standing, number = excluded.number
      where (excluded.standing, excluded.number) < (bests.standing, bests.number)`.execute(
      database,
    );
  }
}

/** Finds a name's bests afresh, once it has lost an entry. */
export async function renewBests(
  database: Database,
  { game, mode, name_key }: Pick<ScoreRow, "game" | "mode" | "name_key">,
): Promise<void> {
  const ofName = sql<boolean>`game = ${game} and mode = ${mode} and name_key = ${name_key}`;
  await database.deleteFrom("bests").where(ofName).execute();
  await addBests(database, ofName);
}

/** Gives every score its name's key, and every name its bests. */
export async function fillBests(database: Database, after = 0): Promise<void> {
  const scores = database.selectFrom("scores").select(["number", "name"]).orderBy("number");
  const rows = await scores.where("number", ">", after).limit(ROWS_A_QUERY).execute();
  const last = rows.at(-1)?.number;
  if (last === undefined) return;
  const keys = rows.map(({ number, name }) => sql`(${sql.lit(number)}, ${nameKey(name)})`);
  await sql`update scores set name_key = keys.column2
    from (values ${sql.join(keys)}) as keys where number = keys.column1`.execute(database);
  await addBests(database, sql`number > ${after} and number <= ${last}`);
  return fillBests(database, last);
}
