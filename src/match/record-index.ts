// The few results that the menus show, kept apart so that they need not read every game.
import * as v from "valibot";
import { type Format, parseIfReadable } from "../engine/format.ts";
import { entryOf, modeOf } from "../games/catalogue.ts";
import { beats } from "./ranking.ts";
import { counts, RESULT_FIELDS, type Result } from "./result.ts";

export interface DailyTry {
  readonly id: string;
  readonly score: number;
}

export interface RecordIndex {
  /** The best result of each game and mode. */
  readonly best: Result[];
  /** The counted tries, by game and then by date. */
  readonly dailies: Record<string, Record<string, DailyTry>>;
  /** By game, the date of the last daily challenge whose try was spent on practice. */
  readonly spoiled: Record<string, string>;
}

export const INDEX: Format<RecordIndex> = {
  name: "gridcade-index",
  version: 1,
  noun: "index",
  schema: v.object({
    best: v.array(RESULT_FIELDS),
    dailies: v.record(
      v.string(),
      v.record(v.string(), v.object({ id: v.string(), score: v.number() })),
    ),
    spoiled: v.record(v.string(), v.string()),
  }),
};

/** Undefined for an index that is missing or unreadable, and so has to be built again. */
export function parseIndex(text: string | undefined): RecordIndex | undefined {
  return parseIfReadable(INDEX, text);
}

/** Adds results, earliest first, so that a tie stays with the earlier. Adding one twice is harmless. */
export function indexed(
  results: readonly Result[],
  index: RecordIndex = { best: [], dailies: {}, spoiled: {} },
): RecordIndex {
  for (const { game, daily, practice } of results) {
    if (daily && (practice === "undo" || practice === "hint" || practice === "second-try"))
      index.spoiled[game] = daily;
  }
  for (const result of results.filter(counts)) {
    const { id, game, mode, score, figure, daily } = result;
    const place = index.best.findIndex((best) => best.game === game && best.mode === mode);
    const best = index.best[place];
    if (!best) index.best.push(result);
    else if (best.id === id || beats(modeOf(entryOf(game), mode), figure, best.figure ?? 0))
      index.best[place] = result;
    if (daily) {
      index.dailies[game] ??= {};
      index.dailies[game][daily] ??= { id, score };
    }
  }
  return index;
}
