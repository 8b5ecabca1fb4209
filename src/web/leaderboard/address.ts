// A page of a leaderboard as an address, and back.
import { catalogue, infoOf } from "../../games/catalogue.ts";
import type { GameInfo, Mode } from "../../games/entry.ts";
import { type BoardQuery, PERIODS, type Period, ROWS_PER } from "../../match/ranked/answers.ts";
import { modeOfResult, type Placing, type Result } from "../../match/result.ts";
import { hrefOf } from "../shell/address.ts";

/** A class fits on one page, and a page on a projector. */
export const PAGE_SIZE = 36;

export interface Shown {
  readonly entry: GameInfo;
  readonly mode: Mode;
  readonly period: Period;
  readonly per: BoardQuery["per"];
  /** From 1. */
  readonly page: number;
  /** The replay id of the player's own new entry. */
  readonly own: string | null;
}

export function rankedModes({ modes }: GameInfo): Mode[] {
  return modes.filter(({ rankedBy }) => rankedBy !== "nothing");
}

export const RANKED_GAMES = catalogue.filter((game) => rankedModes(game).length > 0);

/** What the address leaves out or gets wrong falls back to the first of its kind. */
export function shownBy(query: URLSearchParams): Shown | undefined {
  const entry = RANKED_GAMES.find(({ id: game }) => game === query.get("game")) ?? RANKED_GAMES[0];
  const modes = entry ? rankedModes(entry) : [];
  const mode = modes.find(({ id }) => id === query.get("mode")) ?? modes[0];
  const period = PERIODS.find((id) => id === query.get("period")) ?? "all";
  const page = query.get("page") ?? "";
  const own = query.get("own");
  const per = ROWS_PER.find((id) => id === query.get("per")) ?? (own ? "entry" : "name");
  return (
    entry &&
    mode && { entry, mode, period, per, own, page: /^[1-9]\d{0,4}$/.test(page) ? +page : 1 }
  );
}

export function hrefOfBoard({ entry, mode, period, per, page, own }: Shown): string {
  const query: [string, string][] = Object.entries({ game: entry.id, mode: mode.id, period, per });
  if (page > 1) query.push(["page", String(page)]);
  if (own) query.push(["own", own]);
  return hrefOf("leaderboard", query);
}

/** The page on which a new entry stands among all entries, since it may not be its name's best. */
export function hrefOfPlacing(result: Result, { rank, replayId }: Placing): string {
  const page = Math.ceil(rank / PAGE_SIZE);
  return hrefOfBoard({
    entry: infoOf(result.game),
    mode: modeOfResult(result),
    period: "all",
    per: "entry",
    page,
    own: replayId,
  });
}
