import type { Shelf, Store, Stored } from "./store.ts";

/** A store that lasts as long as the program. It can lie over another, which it only reads. */
export class MemoryStore implements Store {
  readonly #under: Store | undefined;
  /** An undefined text hides the one underneath. */
  readonly #shelves = new Map<Shelf, Map<string, string | undefined>>();

  constructor(under?: Store) {
    this.#under = under;
  }

  #texts(shelf: Shelf): Map<string, string | undefined> {
    const texts = this.#shelves.get(shelf) ?? new Map();
    this.#shelves.set(shelf, texts);
    return texts;
  }

  async read(shelf: Shelf, key: string): Promise<string | undefined> {
    const texts = this.#texts(shelf);
    return texts.has(key) ? texts.get(key) : this.#under?.read(shelf, key);
  }

  async readAll(shelf: Shelf): Promise<Stored[]> {
    const under = (await this.#under?.readAll(shelf)) ?? [];
    const texts = this.#texts(shelf);
    return [...under.filter(({ key }) => !texts.has(key)), ...this.ownTexts(shelf)];
  }

  ownTexts(shelf: Shelf): Stored[] {
    return [...this.#texts(shelf)].flatMap(([key, text]) =>
      text === undefined ? [] : [{ shelf, key, text }],
    );
  }

  async write(items: readonly Stored[]): Promise<void> {
    for (const { shelf, key, text } of items) this.#texts(shelf).set(key, text);
  }

  async update(
    shelf: Shelf,
    key: string,
    change: (text: string | undefined) => string,
  ): Promise<void> {
    const texts = this.#texts(shelf);
    const under =
      texts.has(key) || !this.#under
        ? undefined
        : await this.#under.read(shelf, key).catch(() => undefined);
    texts.set(key, change(texts.has(key) ? texts.get(key) : under));
  }

  async append(key: string, text: string, whole: () => string): Promise<void> {
    const before = this.#texts("saves").get(key);
    this.#texts("saves").set(key, before === undefined ? whole() : before + text);
  }

  async remove(shelf: Shelf, keys: readonly string[]): Promise<void> {
    const texts = this.#texts(shelf);
    for (const key of keys) {
      if (this.#under) texts.set(key, undefined);
      else texts.delete(key);
    }
  }
}
