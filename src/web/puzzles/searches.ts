// The two searches that could outlast a frame.
import { ValueError } from "../../engine/errors.ts";
import type { Options } from "../../engine/replay.ts";
import { loadEntry } from "../../games/catalogue.ts";
import type { Grade } from "../../games/puzzle.ts";

export const MOST_COUNTED = 100;

/** How many solutions a position has, up to `MOST_COUNTED`, or why the rules refuse it. */
export type Count = { readonly solutions: number } | { readonly refusal: string };

export const searches = {
  async deal(game: string, seed: string, grade: Grade): Promise<unknown> {
    return (await loadEntry(game)).puzzle?.dealer.deal(seed, grade);
  },

  async count(game: string, position: Options): Promise<Count> {
    const entry = await loadEntry(game);
    try {
      const state = entry.game.start("drawn", position);
      return { solutions: entry.puzzle?.solutions(state, MOST_COUNTED).length ?? 0 };
    } catch (error) {
      if (error instanceof ValueError) return { refusal: error.message };
      throw error;
    }
  },
};
