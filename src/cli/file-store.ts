import {
  appendFileSync,
  closeSync,
  constants,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { decodeText } from "../engine/decode-text.ts";
import { ValueError } from "../engine/errors.ts";
import { printable } from "../engine/quote.ts";
import type { Shelf, Store, Stored } from "../match/store.ts";
import { causeOf, codeOf } from "./system-error.ts";

const FOLDER_CAUSES = {
  ENOTDIR: "it is not a folder",
  EEXIST: "it is not a folder",
  ENOENT: "it cannot be made",
  EISDIR: "it has a folder where a file belongs",
};

/** Waiting for the disk after each of thousands of imported files would take minutes. */
const MOST_FILES_TO_SYNC = 8;

/** What write-file-atomic calls a file until it is whole. */
const DRAFT = /\.jsonl?\.\d+$/;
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
  for (const name of names.filter((each) => DRAFT.test(each))) {
    const path = join(folder, name);
    try {
      if (Date.now() - statSync(path).mtimeMs > ABANDONED_AFTER) rmSync(path);
    } catch {
      // A folder that cannot be tidied can still be read.
    }
  }
  return names.filter((name) => !DRAFT.test(name));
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
      try {
        appendFileSync(file, text);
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

  #write({ shelf, key, text }: Stored, fsync = true): void {
    mkdirSync(join(this.#home, shelf), { recursive: true });
    writeFileAtomic.sync(this.#path(shelf, key), text, { fsync });
  }

  async #explaining<Value>(work: () => Value): Promise<Value> {
    try {
      return work();
    } catch (error) {
      const code = codeOf(error);
      if (!code) throw error;
      const cause = causeOf(code, FOLDER_CAUSES);
      throw new ValueError(
        `The data folder ${printable(this.#home)} cannot be used: ${cause}. Set GRIDCADE_HOME to another.`,
      );
    }
  }
}
