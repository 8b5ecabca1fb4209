// What follows from who sits where: the tally, and the record against each rival.
import type { Options } from "../engine/replay.ts";
import { GOAL } from "../games/tag/options.ts";
import { RIVALS, type Rival } from "../games/tag/rivals.ts";
import type { Seat } from "../games/tag/types.ts";
import type { Result, Seating } from "./result.ts";

export const NEW_FRIENDS: Seating = { rival: "friend", seat: 0, tally: [0, 0] };

const RECENT_GAMES = 10;

/** The wins of the host and of the guest, with this game's if it has a winner. */
export function tallyAfter({ seat, tally }: Seating, winner: Seat | null): [number, number] {
  const [host, guest] = tally;
  if (winner === null) return [host, guest];
  return winner === seat ? [host + 1, guest] : [host, guest + 1];
}

export type SeatedResult = Result & { readonly seating: Seating };

/** A result's score is seat 0's, which an import checks against the replay. */
export function winnerOfResult({ score }: Result): Seat {
  return score >= GOAL ? 0 : 1;
}

export interface RivalRecord {
  readonly rival: Rival;
  readonly won: number;
  readonly lost: number;
  /** The games with help, a head start or a chosen board, which are neither won nor lost. */
  readonly practice: number;
}

export interface SeatStatistics {
  readonly rivals: readonly RivalRecord[];
  readonly withFriend: number;
  /** The latest first. */
  readonly recent: readonly SeatedResult[];
}

export function seatStatisticsOf(results: readonly Result[], game: string): SeatStatistics {
  const games = results
    .filter((result) => result.game === game)
    .map((result) => ({ ...result, seating: result.seating ?? NEW_FRIENDS }));
  const against = (rival: string): SeatedResult[] =>
    games.filter(({ seating }) => seating.rival === rival);
  const rivals = RIVALS.map((rival) => {
    const all = against(rival);
    const fair = all.filter(({ practice }) => practice === null);
    const won = fair.filter((result) => winnerOfResult(result) === result.seating.seat).length;
    return { rival, won, lost: fair.length - won, practice: all.length - fair.length };
  });
  const recent = games.slice(-RECENT_GAMES).reverse();
  return { rivals, withFriend: against("friend").length, recent };
}

/** The options of a first game against someone, with a head start for the host. */
export function optionsAgainst(
  rival: Seating["rival"],
  headStart: number,
  given: Options = {},
): Options {
  const scores = given.seat === 1 ? [0, headStart] : [headStart, 0];
  return { ...given, rival, ...(headStart > 0 && { scores }) };
}
