import { MemoryStore } from "./memory-store.ts";
import type { Store } from "./store.ts";

/** How the notice of a failed store begins. */
export const CANNOT_SAVE = "You can play, but nothing can be saved.";

/** A store that never fails. When the real one does, it says so once, and goes on in memory. */
export function forgiving(real: Store, notify: (sentence: string) => void): Store {
  let current = real;

  async function attempt<Value>(use: (store: Store) => Promise<Value>): Promise<Value> {
    try {
      return await use(current);
    } catch (error) {
      if (current === real) {
        current = new MemoryStore(real);
        const cause = error instanceof Error ? error.message : String(error);
        notify(`${CANNOT_SAVE} ${cause}`);
      }
      return use(current);
    }
  }

  return {
    read: (shelf, key) => attempt((store) => store.read(shelf, key)),
    readAll: (shelf) => attempt((store) => store.readAll(shelf)),
    write: (items) => attempt((store) => store.write(items)),
    update: (shelf, key, change) => attempt((store) => store.update(shelf, key, change)),
    append: (key, text, whole) => attempt((store) => store.append(key, text, whole)),
    remove: (shelf, keys) => attempt((store) => store.remove(shelf, keys)),
  };
}
