// The built site's catalogue reads this list in place of games/entries.ts (see vite.config.ts), so
// that a game starts without the rules of the others.
import type { Entry } from "../games/entry.ts";

const ENTRY_FILES = import.meta.glob<Record<string, Entry>>("../games/*/entry.ts");

/** The games that have been fetched. @public */
export let entries: readonly Entry[] = [];

/** Does nothing if there is no such game. */
export async function fetchGame(id: string): Promise<void> {
  const file = await ENTRY_FILES[`../games/${id}/entry.ts`]?.();
  entries = [...new Set([...entries, ...Object.values(file ?? {})])];
}

export async function fetchAllGames(): Promise<void> {
  ({ entries } = await import("../games/entries.ts"));
}
