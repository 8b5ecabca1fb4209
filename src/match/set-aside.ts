// What happens to stored data that cannot be opened. It is never deleted.
import { IllegalMoveError, UnknownError, ValueError } from "../engine/errors.ts";
import type { Environment, Stored } from "./store.ts";

export const isBadData = (error: unknown): error is Error =>
  error instanceof ValueError || error instanceof IllegalMoveError;

/**
 * What `open` makes of a stored text. A damaged one is set aside, and the player is told. One that a
 * newer version wrote stays where it is, for that version to find.
 */
export async function openOrSetAside<Content>(
  { store, notify, now, onNewerData }: Environment,
  { shelf, key, text }: Stored,
  open: (text: string) => Content | Promise<Content>,
): Promise<Content | undefined> {
  try {
    return await open(text);
  } catch (error) {
    if (!isBadData(error)) throw error;
    if (error instanceof UnknownError) return void onNewerData?.();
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
