import { IllegalMoveError, ValueError } from "../engine/errors.ts";
import type { Environment, Stored } from "./store.ts";

/** What `open` makes of a stored text. One that it refuses is set aside, never deleted, and the player is told. */
export async function openOrSetAside<Content>(
  { store, notify, now, fetchAllGames }: Environment,
  { shelf, key, text }: Stored,
  open: (text: string) => Content,
): Promise<Content | undefined> {
  try {
    return open(text);
  } catch {
    // It may be sound, and belong to a game that is not here yet.
    await fetchAllGames?.();
  }
  try {
    return open(text);
  } catch (error) {
    if (!(error instanceof ValueError || error instanceof IllegalMoveError)) throw error;
    await store.write([{ shelf: "set-aside", key: `${shelf}-${key}-${now()}`, text }]);
    await store.remove(shelf, [key]);
    notify(`Something stored could not be opened, and was set aside. ${error.message}`);
    return undefined;
  }
}

/** Everything on a shelf that can be opened. */
export async function openAll<Content>(
  environment: Environment,
  shelf: Stored["shelf"],
  open: (text: string, key: string) => Content,
): Promise<Content[]> {
  const opened: Content[] = [];
  for (const item of await environment.store.readAll(shelf)) {
    const content = await openOrSetAside(environment, item, (text) => open(text, item.key));
    if (content !== undefined) opened.push(content);
  }
  return opened;
}
