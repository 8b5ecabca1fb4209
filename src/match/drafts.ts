// The code that a pupil is writing in the workshop. Whatever takes a draft's place keeps the old text.
import * as v from "valibot";
import { UnknownError } from "../engine/errors.ts";
import { type Format, parseDocument, parseIfReadable, writeDocument } from "../engine/format.ts";
import { openOrSetAside } from "./set-aside.ts";
import type { Environment, Store } from "./store.ts";

export const PROGRAM_KIBIBYTES = 256;
const EARLIER_KEPT = 10;
const PREFIX = "draft-";

const VERSION = v.object({
  text: v.string(),
  /** Milliseconds since 1970. */
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
});

export const DRAFT_FIELDS = v.object({
  /** A course, or a bot's game and language. */
  id: v.pipe(v.string(), v.regex(/^[a-z-]{1,40}$/)),
  ...VERSION.entries,
  /** The texts that were replaced other than by typing, the latest first. */
  earlier: v.array(VERSION),
});

export type Draft = v.InferOutput<typeof DRAFT_FIELDS>;

const DRAFT: Format<Draft> = {
  name: "gridcade-draft",
  version: 1,
  noun: "draft",
  schema: DRAFT_FIELDS,
};

export async function readDraft(environment: Environment, id: string): Promise<Draft | undefined> {
  const key = PREFIX + id;
  const text = await environment.store.read("notes", key);
  if (text === undefined) return undefined;
  return openOrSetAside(environment, { shelf: "notes", key, text }, () =>
    parseDocument(DRAFT, text),
  );
}

export async function allDrafts(environment: Environment): Promise<Draft[]> {
  const keys = (await environment.store.readAll("notes")).map(({ key }) => key);
  const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return (await Promise.all(ids.sort().map((id) => readDraft(environment, id)))).filter(
    (draft) => draft !== undefined,
  );
}

/** Every text that a draft holds. */
export const versionsOf = ({ text, savedAt, earlier }: Draft): Draft["earlier"] => [
  { text, savedAt },
  ...earlier,
];

function merged(current: Draft, others: Draft["earlier"]): Draft {
  const earlier = [...current.earlier, ...others]
    .sort((a, b) => b.savedAt - a.savedAt)
    .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index)
    .filter(({ text }) => text !== current.text && text.trim() !== "");
  return { ...current, earlier: earlier.slice(0, EARLIER_KEPT) };
}

function changeDraft(
  store: Store,
  id: string,
  change: (old: Draft | undefined) => Draft,
): Promise<void> {
  return store.update("notes", PREFIX + id, (text = "") => {
    try {
      parseDocument(DRAFT, text);
    } catch (error) {
      if (error instanceof UnknownError) return text;
    }
    return writeDocument(DRAFT, change(parseIfReadable(DRAFT, text)));
  });
}

/**
 * `editedFrom` is the text that was changed by typing. A stored text that is not that one came from
 * another tab, or is giving way to a file, and is kept among the earlier ones.
 */
export function saveDraft(
  { store, now }: Environment,
  id: string,
  text: string,
  editedFrom?: string,
): Promise<void> {
  const savedAt = now();
  return changeDraft(store, id, (old) => {
    const versions = old ? versionsOf(old) : [];
    return merged(
      { id, text, savedAt, earlier: [] },
      versions.slice(old?.text === editedFrom ? 1 : 0),
    );
  });
}

/** The later of the two becomes the draft, unless it is blank, and the other is kept. */
export function importDraft(store: Store, theirs: Draft): Promise<void> {
  return changeDraft(store, theirs.id, (ours = theirs) => {
    const isLater = theirs.savedAt > ours.savedAt && theirs.text.trim() !== "";
    return isLater ? merged(theirs, versionsOf(ours)) : merged(ours, versionsOf(theirs));
  });
}
