// The drawing of each puzzle, with the earlier ones that Undo goes back to.
import * as v from "valibot";
import type { Options } from "../../engine/replay.ts";

const DRAFTS_KEPT = 100;
const DRAFTS = v.pipe(v.string(), v.parseJson(), v.array(v.record(v.string(), v.unknown())));

/** A tab's own copy comes first, so that two tabs keep a drawing each. The other outlasts the tab. */
const STORAGES = ["sessionStorage", "localStorage"] as const;

/** All that there is where storage is blocked. */
const inMemory = new Map<string, readonly Options[]>();

const keyOf = (game: string): string => `gridcade-drawing-${game}`;

/** The latest is the last. */
export function draftsOf(game: string): readonly Options[] {
  for (const storage of inMemory.has(game) ? [] : STORAGES) {
    try {
      return v.parse(DRAFTS, window[storage].getItem(keyOf(game))) as Options[];
    } catch {
      // There is none, it is damaged, or storage is blocked.
    }
  }
  return inMemory.get(game) ?? [];
}

export function keepDrafts(game: string, drafts: readonly Options[]): void {
  const kept = drafts.slice(-DRAFTS_KEPT);
  inMemory.set(game, kept);
  try {
    for (const storage of STORAGES) window[storage].setItem(keyOf(game), JSON.stringify(kept));
  } catch {
    // Storage is blocked or full, which the arcade tells the player of.
  }
}

/** Whether a game with these options tries out the player's own drawing. */
export function isDraft(game: string, options: Options): boolean {
  const draft = draftsOf(game).at(-1);
  return (
    draft !== undefined &&
    Object.entries(draft).every(
      ([name, value]) => String(value) === String(options[name as keyof Options]),
    )
  );
}
