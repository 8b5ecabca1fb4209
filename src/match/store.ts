import { UnknownError } from "../engine/errors.ts";
import { type Format, parseDocument, parseIfReadable, writeDocument } from "../engine/format.ts";
import type { Grade } from "../games/puzzle.ts";
import type { Client } from "./ranked/client.ts";

/** What is kept: games in progress, finished games in two parts, settings and indexes, and what could not be read. */
export type Shelf = "saves" | "results" | "replays" | "notes" | "set-aside";

export interface Stored {
  readonly shelf: Shelf;
  readonly key: string;
  readonly text: string;
}

/**
 * Texts by shelf and key: files in the terminal, IndexedDB in the browser. Calls take effect in the
 * order in which they are made, and a text is never left half written, except at the end by `append`.
 */
export interface Store {
  read(shelf: Shelf, key: string): Promise<string | undefined>;
  readAll(shelf: Shelf): Promise<Stored[]>;
  write(items: readonly Stored[]): Promise<void>;
  /** Changes a text as it now is, which another tab or terminal may have written. */
  update(shelf: Shelf, key: string, change: (text: string | undefined) => string): Promise<void>;
  /** Adds to a save, at a cost that does not grow with it. If the save is not there, writes `whole()`. */
  append(key: string, text: string, whole: () => string): Promise<void>;
  remove(shelf: Shelf, keys: readonly string[]): Promise<void>;
}

/** What the front ends hand in, because nothing down here has storage, a clock or chance of its own. */
export interface Environment {
  readonly store: Store;
  /** 32 hexadecimal digits that nobody can guess. */
  randomText(): string;
  /** Milliseconds since 1970. */
  now(): number;
  /** The player's date, as YYYY-MM-DD. */
  today(): string;
  /** Tells the player of trouble with stored data. */
  notify(sentence: string): void;
  /** Told when stored data is passed over, because a newer version wrote it. */
  onNewerData?(): void;
  /** Deals a puzzle on another thread, and resolves to what its dealer's `deal` gave. */
  deal?(game: string, seed: string, grade: Grade): Promise<unknown>;
  /** Where ranked games are played, if anywhere. */
  readonly server?: Client;
}

/** A note is a small document of which there is one, stored under its format's name. */
const keyOf = ({ name }: Format<unknown>): string => name.replace("gridcade-", "");

/** Undefined if the note is missing or cannot be read. */
export async function readNote<Content>(
  store: Store,
  format: Format<Content>,
): Promise<Content | undefined> {
  return parseIfReadable(format, await store.read("notes", keyOf(format)));
}

/** Changes a note as it now is. A damaged one counts as missing, and a newer version's is left alone. */
export function changeNote<Content extends object>(
  store: Store,
  format: Format<Content>,
  change: (content: Content | undefined) => Content,
): Promise<void> {
  return store.update("notes", keyOf(format), (text = "") => {
    let content: Content | undefined;
    try {
      content = parseDocument(format, text);
    } catch (error) {
      if (error instanceof UnknownError) return text;
    }
    return writeDocument(format, change(content));
  });
}
