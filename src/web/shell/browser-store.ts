import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Shelf, Store, Stored } from "../../match/store.ts";

interface Tables extends DBSchema {
  texts: { key: [Shelf, string]; value: Stored };
  /** What was appended to each save. Putting the whole save again would cost more as it grew. */
  additions: { key: number; value: { key: string; text: string }; indexes: { save: string } };
}

type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<
  Tables,
  ["texts", "additions"],
  Mode
>;

/** A list sorts after every text, so this range is the whole shelf. */
const rangeOf = (shelf: Shelf): IDBKeyRange => IDBKeyRange.bound([shelf], [shelf, []]);

function causeOf(error: unknown): Error {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return new Error(
    isFull
      ? "This browser's storage is full."
      : "This browser does not let the page store anything.",
  );
}

async function withAdditions(transaction: Transaction<"readonly">, item: Stored): Promise<Stored> {
  if (item.shelf !== "saves") return item;
  const additions = await transaction.objectStore("additions").index("save").getAll(item.key);
  return { ...item, text: item.text + additions.map(({ text }) => text).join("") };
}

async function dropAdditions(transaction: Transaction, shelf: Shelf, key: string): Promise<void> {
  if (shelf !== "saves") return;
  const additions = transaction.objectStore("additions");
  await Promise.all(
    (await additions.index("save").getAllKeys(key)).map((row) => additions.delete(row)),
  );
}

function put(transaction: Transaction, item: Stored): Promise<unknown> {
  return Promise.all([
    transaction.objectStore("texts").put(item),
    dropAdditions(transaction, item.shelf, item.key),
  ]);
}

async function open(): Promise<IDBPDatabase<Tables>> {
  const database = await openDB<Tables>("gridcade", 1, {
    upgrade(created): void {
      created.createObjectStore("texts", { keyPath: ["shelf", "key"] });
      created.createObjectStore("additions", { autoIncrement: true }).createIndex("save", "key");
    },
    // A newer gridcade in another tab is waiting to upgrade the database.
    blocking: () => database.close(),
  });
  return database;
}

/** The player's data in IndexedDB. Each call is one transaction, and they run in the order made. */
export class BrowserStore implements Store {
  #database: Promise<IDBPDatabase<Tables>> | undefined;
  /** The whole text of each save that has an append under way. */
  readonly #wholes = new Map<string, () => string>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** A connection that fails is dropped. iOS closes that of a tab in the background. */
  async #begin<Mode extends IDBTransactionMode>(mode: Mode): Promise<Transaction<Mode>> {
    this.#database ??= open();
    const database = this.#database;
    try {
      return (await database).transaction(["texts", "additions"] as ["texts", "additions"], mode);
    } catch (error) {
      if (this.#database === database) this.#database = undefined;
      throw error;
    }
  }

  async #within<Mode extends IDBTransactionMode, Value>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Value>,
  ): Promise<Value> {
    try {
      const transaction = await this.#begin(mode).catch(() => this.#begin(mode));
      const [, value] = await Promise.all([transaction.done, (async () => work(transaction))()]);
      return value;
    } catch (error) {
      throw causeOf(error);
    }
  }

  read(shelf: Shelf, key: string): Promise<string | undefined> {
    return this.#within("readonly", async (transaction) => {
      const item = await transaction.objectStore("texts").get([shelf, key]);
      return item && (await withAdditions(transaction, item)).text;
    });
  }

  readAll(shelf: Shelf): Promise<Stored[]> {
    return this.#within("readonly", async (transaction) => {
      const items = await transaction.objectStore("texts").getAll(rangeOf(shelf));
      return Promise.all(items.map((item) => withAdditions(transaction, item)));
    });
  }

  count(shelf: Shelf): Promise<number> {
    return this.#within("readonly", (transaction) =>
      transaction.objectStore("texts").count(rangeOf(shelf)),
    );
  }

  async write(items: readonly Stored[]): Promise<void> {
    await this.#within("readwrite", (transaction) =>
      Promise.all(items.map((item) => put(transaction, item))),
    );
    this.#onChange();
  }

  async update(
    shelf: Shelf,
    key: string,
    change: (text: string | undefined) => string,
  ): Promise<void> {
    const hasChanged = await this.#within("readwrite", async (transaction) => {
      const before = await transaction.objectStore("texts").get([shelf, key]);
      const text = change(before?.text);
      await put(transaction, { shelf, key, text });
      return text !== before?.text;
    });
    // Reading the records updates their index, so two tabs would otherwise wake each other for ever.
    if (hasChanged) this.#onChange();
  }

  async append(key: string, text: string, whole: () => string): Promise<void> {
    this.#wholes.set(key, whole);
    // Committed without waiting for any answer, so that a reload a moment later cannot undo it.
    const [isThere] = await this.#within("readwrite", (transaction) => {
      const answers = Promise.all([
        transaction.objectStore("texts").getKey(["saves", key]),
        transaction.objectStore("additions").add({ key, text }),
      ]);
      transaction.commit();
      return answers;
    });
    // Another tab has removed the save. More may have been appended since, so the latest is written.
    const latest = isThere ? undefined : this.#wholes.get(key);
    if (this.#wholes.get(key) === whole) this.#wholes.delete(key);
    if (latest) await this.write([{ shelf: "saves", key, text: latest() }]);
    else this.#onChange();
  }

  async remove(shelf: Shelf, keys: readonly string[]): Promise<void> {
    if (shelf === "saves") for (const key of keys) this.#wholes.delete(key);
    await this.#within("readwrite", (transaction) =>
      Promise.all(
        keys.flatMap((key) => [
          transaction.objectStore("texts").delete([shelf, key]),
          dropAdditions(transaction, shelf, key),
        ]),
      ),
    );
    this.#onChange();
  }
}
