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
  /** Completes the catalogue, in a front end that starts with only a part of it. */
  fetchAllGames?(): Promise<void>;
}
