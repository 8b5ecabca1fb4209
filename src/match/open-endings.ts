// The stored list of endings that still wait for a name or for the server.
import * as v from "valibot";
import type { Format } from "../engine/format.ts";
import { changeNote, readNote, type Store } from "./store.ts";

/** By result: the text in the box while a name is asked for, or null while only the server is owed. */
type Drafts = Record<string, string | null>;

const ENDINGS: Format<{ endings: Drafts }> = {
  name: "gridcade-endings",
  version: 1,
  noun: "list of open endings",
  schema: v.object({ endings: v.record(v.string(), v.nullable(v.string())) }),
};

/** The endings that are not done, so that any later start can finish them. */
export async function openEndings(store: Store): Promise<Drafts> {
  return (await readNote(store, ENDINGS))?.endings ?? {};
}

/** An undefined draft takes the ending off the list. */
export function noteEnding(store: Store, id: string, draft?: string | null): Promise<void> {
  return changeNote(store, ENDINGS, (stored) => {
    const { [id]: _, ...others } = stored?.endings ?? {};
    return { endings: draft === undefined ? others : { ...others, [id]: draft } };
  });
}
