// When to offer a backup. A browser may delete a site's data unless it has promised to keep it.
import * as v from "valibot";
import type { Format } from "../../engine/format.ts";
import { TIME } from "../../match/result.ts";
import { changeNote, readNote } from "../../match/store.ts";
import { arcade } from "../shell/arcade.ts";

/** In finished games. */
const FIRST_OFFER = 5;
const FEWEST_BETWEEN_OFFERS = 20;

/** Not a setting, because it is true of this browser alone and must not be exported. */
const BACKUP: Format<{ settledAt: number }> = {
  name: "gridcade-backup",
  version: 1,
  noun: "note of the last backup",
  schema: v.object({ settledAt: TIME }),
};

/** After the first time, the games must also have grown by half, so offers get ever rarer. */
export async function isBackupDue(): Promise<boolean> {
  if (await navigator.storage?.persisted?.()) return false;
  const results = await arcade.records.results();
  const note = await readNote(arcade.environment.store, BACKUP);
  if (!note) return results.length >= FIRST_OFFER;
  const newer = results.filter(({ finishedAt }) => finishedAt > note.settledAt).length;
  return newer >= Math.max(FEWEST_BETWEEN_OFFERS, (results.length - newer) / 2);
}

/** Notes that the player has a file of the games so far, or wants none. */
export function settleBackup(): Promise<void> {
  const { store, now } = arcade.environment;
  return changeNote(store, BACKUP, () => ({ settledAt: now() }));
}
