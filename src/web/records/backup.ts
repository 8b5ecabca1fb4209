// When to offer a backup. A browser may delete a site's data unless it has promised to keep it.
import * as v from "valibot";
import type { Format } from "../../engine/format.ts";
import { TIME } from "../../match/result.ts";
import { changeNote, readNote } from "../../match/store.ts";
import { arcade, store } from "../shell/arcade.ts";

/** In finished games. */
const FIRST_OFFER = 5;
const FEWEST_BETWEEN_OFFERS = 20;

/** Not a setting, because it is true of this browser alone and must not be exported. */
const BACKUP: Format<{ settledAt: number; games?: number }> = {
  name: "gridcade-backup",
  version: 1,
  noun: "note of the last backup",
  schema: v.object({ settledAt: TIME, games: v.optional(v.number()) }),
};

/** How many games there were at the last export or "Not now", if there was one. */
async function settledGames(): Promise<number | undefined> {
  const note = await readNote(arcade.environment.store, BACKUP);
  if (!note || note.games !== undefined) return note?.games;
  // An older note has only the time.
  const results = await arcade.records.results();
  const games = results.filter(({ finishedAt }) => finishedAt <= note.settledAt).length;
  await changeNote(arcade.environment.store, BACKUP, () => ({ ...note, games }));
  return games;
}

/** After the first time, the games must also have grown by half, so offers get ever rarer. */
export async function isBackupDue(): Promise<boolean> {
  if (await navigator.storage?.persisted?.()) return false;
  // The home page waits for this, so the games are counted and not read.
  const [games, settled] = await Promise.all([store.count("results"), settledGames()]);
  // There are fewer than before once the records have been cleared.
  if (settled === undefined || games < settled) return games >= FIRST_OFFER;
  return games - settled >= Math.max(FEWEST_BETWEEN_OFFERS, settled / 2);
}

/** Notes that the player has a file of the games so far, or wants none. */
export async function settleBackup(): Promise<void> {
  const games = await store.count("results").catch(() => undefined);
  const { environment } = arcade;
  await changeNote(environment.store, BACKUP, () => ({ settledAt: environment.now(), games }));
}
