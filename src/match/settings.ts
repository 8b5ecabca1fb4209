import * as v from "valibot";
import { type Format, parseDocument } from "../engine/format.ts";
import { NAME } from "./name.ts";
import { openOrSetAside } from "./set-aside.ts";
import { changeNote, type Environment } from "./store.ts";

const MILLISECONDS = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1000)));
const WORD = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

export const SETTINGS_FIELDS = v.object({
  theme: v.optional(v.picklist(["system", "light", "dark"])),
  sound: v.optional(v.boolean()),
  /** Whether Tag marks the squares that give away a cross. */
  warnsOfCross: v.optional(v.boolean()),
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

/** The stored fields are not judged here, since a newer version may have more, or other values. */
export const SETTINGS: Format<Record<string, unknown>> = {
  name: "gridcade-settings",
  version: 1,
  noun: "file of settings",
  schema: v.record(v.string(), v.unknown()),
};

/** The fields that this version can use. */
function knownSettings(stored: Record<string, unknown> = {}): Settings {
  const usable = Object.entries(stored).filter(([name, value]) =>
    v.is(SETTINGS_FIELDS, { [name]: value }),
  );
  return v.parse(SETTINGS_FIELDS, Object.fromEntries(usable));
}

export async function loadSettings(environment: Environment): Promise<Settings> {
  const text = await environment.store.read("notes", "settings");
  if (text === undefined) return {};
  const stored = { shelf: "notes", key: "settings", text } as const;
  return knownSettings(
    await openOrSetAside(environment, stored, () => parseDocument(SETTINGS, text)),
  );
}

/** The later settings win, but a lesson that either has had stays taught. */
export function mergeSettings(earlier: Settings, later: Settings): Settings {
  const taught = earlier.taught &&
    later.taught && [...new Set([...earlier.taught, ...later.taught])];
  return { ...earlier, ...later, ...(taught && { taught }) };
}

/** Writes only what changed, so that it leaves alone what another tab or version has set. */
export function storeSettings({ store }: Environment, changed: Settings): Promise<void> {
  return changeNote(store, SETTINGS, (stored) => ({
    ...stored,
    ...mergeSettings(knownSettings(stored), changed),
  }));
}
