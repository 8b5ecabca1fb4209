// A request to play as an address, and back.
import { quote, ValueError } from "../../engine/errors.ts";
import { parseOptions, writeOptions } from "../../engine/options.ts";
import type { Entry } from "../../games/entry.ts";
import { parseBeat, type Request } from "../../match/request.ts";
import { hrefOf } from "./address.ts";

/** The parts of an address that are not options of the game. */
const NOT_OPTIONS = ["seed", "daily", "save", "beat", "ranked"];

/** @throws ValueError for a bad option. */
export function requestIn(query: URLSearchParams, entry: Entry): Request {
  const written = [...query].filter(([name]) => !NOT_OPTIONS.includes(name));
  const [seed, daily, bookmark, beat, ranked] = NOT_OPTIONS.map(
    (name) => query.get(name) ?? undefined,
  );
  if ((ranked ?? "1") !== "1")
    throw new ValueError(`A ranked game has ranked=1 in its address, not ${quote(ranked)}.`);
  return {
    game: entry.id,
    options: parseOptions({ ...entry.options, ...entry.seatOptions }, written),
    seed,
    daily,
    bookmark,
    beat: parseBeat(beat),
    isRanked: ranked !== undefined,
  };
}

export function hrefToPlay({
  game,
  options,
  seed,
  daily,
  bookmark,
  beat,
  isRanked,
}: Request): string {
  const parts = { ...options, seed, daily, save: bookmark, beat, ranked: isRanked ? 1 : undefined };
  const given = Object.entries(parts).filter(([, value]) => value !== undefined);
  return hrefOf(game, writeOptions(Object.fromEntries(given)));
}
