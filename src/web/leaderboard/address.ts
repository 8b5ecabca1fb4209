// A page of a leaderboard as an address, and back.
import { catalogue } from "../../games/catalogue.ts";
import type { Entry, Mode } from "../../games/entry.ts";
import type { Match } from "../../match/match.ts";
import { PERIODS, type Period, type Placing } from "../../ranked/answers.ts";
import { hrefOf } from "../shell/address.ts";

export const PAGE_SIZE = 20;

export interface Shown {
  readonly entry: Entry;
  readonly mode: Mode;
  readonly period: Period;
  /** From 1. */
  readonly page: number;
  /** The replay id of the player's own new entry. */
  readonly own: string | null;
}

export function rankedModes({ modes }: Entry): Mode[] {
  return modes.filter(({ rankedBy }) => rankedBy !== "nothing");
}

/** What the address leaves out or gets wrong falls back to the first of its kind. */
export function shownBy(query: URLSearchParams): Shown | undefined {
  const entry = catalogue.find(({ game }) => game.id === query.get("game")) ?? catalogue[0];
  const modes = entry ? rankedModes(entry) : [];
  const mode = modes.find(({ id }) => id === query.get("mode")) ?? modes[0];
  const period = PERIODS.find((id) => id === query.get("period")) ?? "all";
  const page = query.get("page") ?? "";
  const own = query.get("own");
  return (
    entry && mode && { entry, mode, period, own, page: /^[1-9]\d{0,4}$/.test(page) ? +page : 1 }
  );
}

export function hrefOfBoard({ entry, mode, period, page, own }: Shown): string {
  const query: [string, string][] = Object.entries({ game: entry.id, mode: mode.id, period });
  if (page > 1) query.push(["page", String(page)]);
  if (own) query.push(["own", own]);
  return hrefOf("leaderboard", query);
}

/** The page on which a new entry stands. */
export function hrefOfPlacing({ entry, mode }: Match, { rank, replayId }: Placing): string {
  const page = Math.ceil(rank / PAGE_SIZE);
  return hrefOfBoard({ entry, mode, period: "all", page, own: replayId });
}
