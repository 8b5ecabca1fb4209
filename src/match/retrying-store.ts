import { MemoryStore } from "./memory-store.ts";
import type { Shelf, Store, Stored } from "./store.ts";

/** How the notice of a failed store begins. */
export const CANNOT_SAVE = "You can play, but nothing can be saved.";
const SAVING_AGAIN = "Saving works again, and nothing was lost.";

type Change = (store: Store) => Promise<void>;

/**
 * A store for play, which never fails. A change that the real store refuses is held in memory, and
 * is tried again before each later one, so trouble that passes loses nothing.
 */
export class RetryingStore implements Store {
  readonly #real: Store;
  readonly #notify: (sentence: string) => void;
  /** The changes that the real store still lacks, in order. A save's appends are one, under its key. */
  readonly #waiting = new Map<Change | string, Change>();
  /** The real store as it will be once they are made. */
  #ahead: MemoryStore;
  /** The latest whole text of each save that was appended to. */
  readonly #wholes = new Map<string, () => string>();
  #lastRetry = Promise.resolve();
  #hasTold = false;

  constructor(real: Store, notify: (sentence: string) => void) {
    this.#real = real;
    this.#notify = notify;
    this.#ahead = new MemoryStore(real);
  }

  read(shelf: Shelf, key: string): Promise<string | undefined> {
    return this.#ahead.read(shelf, key).catch((error) => void this.#tell(error));
  }

  readAll(shelf: Shelf): Promise<Stored[]> {
    return this.#ahead.readAll(shelf).catch((error) => {
      this.#tell(error);
      return this.#ahead.ownTexts(shelf);
    });
  }

  /** This store, except that `readAll` fails where the real one does. */
  readonly strict: Store = {
    readAll: (shelf) => this.#ahead.readAll(shelf),
    read: this.read.bind(this),
    write: this.write.bind(this),
    update: this.update.bind(this),
    append: this.append.bind(this),
    remove: this.remove.bind(this),
  };

  write(items: readonly Stored[]): Promise<void> {
    return this.#change((store) => store.write(items));
  }

  update(shelf: Shelf, key: string, change: (text: string | undefined) => string): Promise<void> {
    return this.#change((store) => store.update(shelf, key, change));
  }

  append(key: string, text: string, whole: () => string): Promise<void> {
    this.#wholes.set(key, whole);
    // A failed append may have left half a line, so the second try writes the whole save.
    const rewrite: Change = (store) =>
      store.write([{ shelf: "saves", key, text: (this.#wholes.get(key) ?? whole)() }]);
    return this.#change((store) => store.append(key, text, whole), rewrite, key);
  }

  remove(shelf: Shelf, keys: readonly string[]): Promise<void> {
    if (shelf === "saves") for (const key of keys) this.#wholes.delete(key);
    return this.#change((store) => store.remove(shelf, keys));
  }

  async #change(change: Change, again = change, name: Change | string = change): Promise<void> {
    try {
      if (this.#waiting.size === 0) return await change(this.#real);
    } catch {
      // It waits with the others, and the retry tells the player if the trouble lasts.
    }
    this.#waiting.delete(name);
    this.#waiting.set(name, again);
    await again(this.#ahead);
    this.#lastRetry = this.#lastRetry
      .then(() => this.#makeWaitingChanges())
      .catch((error) => this.#tell(error));
    await this.#lastRetry;
  }

  async #makeWaitingChanges(): Promise<void> {
    if (this.#waiting.size === 0) return;
    for (const [name, change] of this.#waiting) {
      await change(this.#real);
      if (this.#waiting.get(name) === change) this.#waiting.delete(name);
    }
    this.#ahead = new MemoryStore(this.#real);
    if (this.#hasTold) this.#notify(SAVING_AGAIN);
    this.#hasTold = false;
  }

  #tell(error: unknown): void {
    if (!this.#hasTold)
      this.#notify(`${CANNOT_SAVE} ${error instanceof Error ? error.message : error}`);
    this.#hasTold = true;
  }
}
