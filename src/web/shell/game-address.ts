// A request to play as an address, and back.
import { ValueError } from "../../engine/errors.ts";
import { parseOptions, writeOptions } from "../../engine/options.ts";
import { quote } from "../../engine/quote.ts";
import type { Entry } from "../../games/entry.ts";
import type { Request } from "../../match/request.ts";
import { hrefOf } from "./address.ts";

/** The parts of an address that are not options of the game. */
const NOT_OPTIONS = ["seed", "daily", "save", "beat", "ranked"];

/** @throws ValueError for a bad option. */
export function requestIn(query: URLSearchParams, entry: Entry): Request {
  const written = [...query].filter(([name]) => !NOT_OPTIONS.includes(name));
  return {
    game: entry.id,
    options: parseOptions(entry.options, written),
    seed: query.get("seed") ?? undefined,
    daily: query.get("daily") ?? undefined,
    save: query.get("save") ?? undefined,
  };
}

/** A friend's score, or time in frames. @throws ValueError if it is not a whole number. */
export function figureToBeatIn(query: URLSearchParams): number | undefined {
  const text = query.get("beat");
  if (text === null) return undefined;
  if (/^\d{1,12}$/.test(text)) return Number(text);
  throw new ValueError(
    `The score to beat is a whole number of up to 12 digits, not ${quote(text)}.`,
  );
}

/** @throws ValueError for anything but `ranked=1`. */
export function isRankedIn(query: URLSearchParams): boolean {
  const text = query.get("ranked");
  if (text === null || text === "1") return text !== null;
  throw new ValueError(`A ranked game has ranked=1 in its address, not ${quote(text)}.`);
}

export function hrefToPlay(
  { game, options, seed, daily, save }: Request,
  { beat, isRanked }: { beat?: number; isRanked?: boolean } = {},
): string {
  const parts = Object.entries({
    ...options,
    seed,
    daily,
    save,
    beat,
    ranked: isRanked ? 1 : undefined,
  });
  const given = parts.filter(([, value]) => value !== undefined);
  return hrefOf(game, writeOptions(Object.fromEntries(given)));
}
