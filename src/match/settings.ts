import * as v from "valibot";
import { type Format, parseDocument, parseIfReadable, writeDocument } from "../engine/format.ts";
import { NAME } from "./name.ts";
import { openOrSetAside } from "./set-aside.ts";
import type { Environment } from "./store.ts";

const MILLISECONDS = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1000)));
const WORD = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

export const SETTINGS_FIELDS = v.object({
  theme: v.optional(v.picklist(["system", "light", "dark"])),
  sound: v.optional(v.boolean()),
  /** The name that the player last gave. */
  name: v.optional(NAME),
  /** The lessons and tips that the player has had, or skipped. */
  taught: v.optional(v.pipe(v.array(WORD), v.readonly())),
  /** Drystone's handling, and its keys by action. */
  delay: MILLISECONDS,
  repeat: MILLISECONDS,
  softDrop: MILLISECONDS,
  keys: v.optional(v.record(WORD, v.pipe(v.array(WORD), v.readonly()))),
});

/** What the player has chosen, in either front end. Whatever is left out has its default. */
export type Settings = Readonly<v.InferOutput<typeof SETTINGS_FIELDS>>;

const SETTINGS: Format<Settings> = {
  name: "gridcade-settings",
  version: 1,
  noun: "file of settings",
  schema: SETTINGS_FIELDS,
};

export async function loadSettings(environment: Environment): Promise<Settings> {
  const text = await environment.store.read("notes", "settings");
  if (text === undefined) return {};
  const stored = { shelf: "notes", key: "settings", text } as const;
  return (await openOrSetAside(environment, stored, () => parseDocument(SETTINGS, text))) ?? {};
}

/** Writes only what changed, so that it leaves alone what another tab has set. */
export function storeSettings({ store }: Environment, changed: Settings): Promise<void> {
  return store.update("notes", "settings", (text) =>
    writeDocument(SETTINGS, { ...parseIfReadable(SETTINGS, text), ...changed }),
  );
}
