// For the commands and the server, which have nothing to gain by loading a game's rules late.
import { catalogue, findById } from "./catalogue.ts";
import type { Entry } from "./entry.ts";

export const entries: readonly Entry[] = await Promise.all(catalogue.map(({ load }) => load()));

/** @throws ValueError, with a suggestion, if there is no such game. */
export function entryOf(id: string): Entry {
  return findById("game", entries, id);
}
