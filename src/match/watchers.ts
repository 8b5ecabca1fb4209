import type { Change, Watcher } from "./match.ts";

/** Those who watch a match. Each is told every view in order, even if one answers with a move. */
export class Watchers<View> {
  readonly #watchers = new Set<Watcher<View>>();
  readonly #untold: [View, Change][] = [];
  #isTelling = false;

  add(watcher: Watcher<View>): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  tell(view: View, change: Change): void {
    this.#untold.push([view, change]);
    if (this.#isTelling) return;
    this.#isTelling = true;
    try {
      for (const news of this.#untold) for (const watcher of [...this.#watchers]) watcher(...news);
    } finally {
      this.#untold.length = 0;
      this.#isTelling = false;
    }
  }
}
