import {
  appendFileSync,
  chmodSync,
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { printable, ValueError } from "../engine/errors.ts";
import { decodeText } from "../engine/files.ts";
import type { Shelf, Store, Stored } from "../match/store.ts";
import { causeOf, codeOf } from "./failure.ts";
import { DRAFT_NAME, writeFile } from "./write-file.ts";

const FOLDER_CAUSES = {
  ENOTDIR: "it is not a folder",
  EEXIST: "it is not a folder",
  ENOENT: "it cannot be made",
  EISDIR: "it has a folder where a file belongs",
};

/** Waiting for the disk after each of thousands of imported files would take minutes. */
const MOST_FILES_TO_SYNC = 8;

/** The names that gridcade gives to what it keeps in the data folder. */
const OWN_NAME = /^(saves|results|replays|notes|set-aside|last-port\.txt|leaderboard\.sqlite.*)$/;
const OTHERS_RIGHTS = 0o077;
const STICKY = 0o1000;

/** Version 1.0 put a number after a draft's name. */
const isDraft = (name: string): boolean => DRAFT_NAME.test(name) || /\.jsonl?\.\d+$/.test(name);
/** In milliseconds. A younger draft may be another terminal's, still being written. */
const ABANDONED_AFTER = 60_000;

/** Another terminal may remove a file at any moment. */
function unlessMissing<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** A folder's files, less the drafts that a kill in the middle of a write left behind. */
function sweptNames(folder: string): string[] {
  const names = unlessMissing(() => readdirSync(folder)) ?? [];
  for (const name of names.filter(isDraft)) {
    const path = join(folder, name);
    try {
      if (Date.now() - statSync(path).mtimeMs > ABANDONED_AFTER) rmSync(path);
    } catch {
      // A folder that cannot be tidied can still be read.
    }
  }
  return names.filter((name) => !isDraft(name));
}

/** A folder is closed after its files, so that one which is closed need not be read again. */
function closeToOthers(path: string, { isDeep }: { isDeep: boolean }): void {
  const found = statSync(path);
  if ((found.mode & OTHERS_RIGHTS) === 0) return;
  if (isDeep && found.isDirectory()) {
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      if (entry.isFile()) closeToOthers(join(path, entry.name), { isDeep });
    }
  }
  chmodSync(path, found.mode & 0o700);
}

/**
 * Closes a data folder to other accounts, since it holds names and live seeds. GRIDCADE_HOME may name
 * one that has other uses, such as /tmp: there, only what is gridcade's is closed.
 */
export function makePrivate(home: string): void {
  // Windows has no such modes, and keeps each account's folders private itself.
  if (process.platform === "win32") return;
  try {
    const names = readdirSync(home).filter((name) => name !== ".DS_Store");
    const own = names.filter((name) => OWN_NAME.test(name));
    const isShared = own.length < names.length || (statSync(home).mode & STICKY) !== 0;
    if (!isShared) closeToOthers(home, { isDeep: false });
    for (const name of own) closeToOthers(join(home, name), { isDeep: true });
  } catch {
    // The folder is not made yet, or is read-only or someone else's, and can still be read.
  }
}

const extensionOf = (shelf: Shelf): string => (shelf === "saves" ? ".jsonl" : ".json");

/**
 * The player's data as files, with a folder for each shelf. Every call has done its work by the time
 * it returns, so a move is with the system before it is shown, and survives `kill -9`.
 */
export class FileStore implements Store {
  readonly #home: string;

  constructor(home: string) {
    this.#home = home;
  }

  read(shelf: Shelf, key: string): Promise<string | undefined> {
    return this.#explaining(() => this.#read(shelf, key));
  }

  readAll(shelf: Shelf): Promise<Stored[]> {
    const extension = extensionOf(shelf);
    return this.#explaining(() =>
      sweptNames(join(this.#home, shelf))
        .filter((name) => name.endsWith(extension) && !name.startsWith("."))
        .map((name) => name.slice(0, -extension.length))
        .flatMap((key) => {
          const text = this.#read(shelf, key);
          return text === undefined ? [] : [{ shelf, key, text }];
        }),
    );
  }

  write(items: readonly Stored[]): Promise<void> {
    return this.#explaining(() => {
      for (const item of items) this.#write(item, items.length <= MOST_FILES_TO_SYNC);
    });
  }

  update(shelf: Shelf, key: string, change: (text: string | undefined) => string): Promise<void> {
    return this.#explaining(() =>
      this.#write({ shelf, key, text: change(this.#read(shelf, key)) }),
    );
  }

  append(key: string, text: string, whole: () => string): Promise<void> {
    return this.#explaining(() => {
      const file = unlessMissing(() =>
        openSync(this.#path("saves", key), constants.O_WRONLY | constants.O_APPEND),
      );
      if (file === undefined) return this.#write({ shelf: "saves", key, text: whole() });
      const { size } = fstatSync(file);
      try {
        appendFileSync(file, text);
      } catch (error) {
        // Half a line would damage the save as soon as another followed it.
        ftruncateSync(file, size);
        throw error;
      } finally {
        closeSync(file);
      }
    });
  }

  remove(shelf: Shelf, keys: readonly string[]): Promise<void> {
    return this.#explaining(() => {
      for (const key of keys) rmSync(this.#path(shelf, key), { force: true });
    });
  }

  #path(shelf: Shelf, key: string): string {
    return join(this.#home, shelf, key + extensionOf(shelf));
  }

  #read(shelf: Shelf, key: string): string | undefined {
    return unlessMissing(() => decodeText(readFileSync(this.#path(shelf, key))));
  }

  #write({ shelf, key, text }: Stored, flush = true): void {
    mkdirSync(join(this.#home, shelf), { recursive: true, mode: 0o700 });
    writeFile(this.#path(shelf, key), text, { mode: 0o600, flush });
  }

  async #explaining<Value>(work: () => Value): Promise<Value> {
    try {
      return work();
    } catch (error) {
      const code = codeOf(error);
      if (!code) throw error;
      const cause = causeOf(code, FOLDER_CAUSES);
      const isFull = code === "ENOSPC" || code === "EDQUOT";
      throw new ValueError(
        `The data folder ${printable(this.#home)} cannot be used: ${cause}. ${isFull ? "Free some space." : "Set GRIDCADE_HOME to another."}`,
      );
    }
  }
}
