// Where the games of a round robin are played, one after another.
import { itemAt } from "../engine/item-at.ts";
import type { Contest, GameResult } from "./contest.ts";
import { builtIn, type Contestant, playSeated, type Sidelines } from "./referee.ts";

/** The bot that a faulty one is tried against. */
export const SPARRING_PARTNER = "random";

/** By seat, each bot's place among the contest's bots, or null for the sparring partner. */
export type Seating = readonly [number | null, number | null];

/** Plays the game with this index, and gives each seat's result. Wait for one before the next. */
export type PlaySeating = (seating: Seating, index: number) => Promise<GameResult[]>;

/** A bot that may hold a process or a sandbox, until it is told to leave. */
export interface Guest extends Contestant {
  leave?(): Promise<void> | void;
}

/** A table keeps a group of this many bots, so that a visitor is started once to play them all. */
const GROUP = 3;

export const groupOf = (bot: number): number => Math.floor(bot / GROUP);

/** Keeps only a group and its visitor, so memory does not grow with the size of a class. */
export function tableFor(
  contest: Contest,
  invite: (bot: number) => Guest,
  sidelines?: Sidelines,
): PlaySeating {
  const guests = new Map<number, Guest>();

  function seat(bot: number | null): Contestant {
    if (bot === null) return builtIn(contest.game, SPARRING_PARTNER);
    const guest = guests.get(bot) ?? invite(bot);
    guests.set(bot, guest);
    return guest;
  }

  return async (seating, index) => {
    const group = groupOf(Math.min(...seating.filter((bot) => bot !== null)));
    for (const [bot, guest] of guests) {
      if (seating.includes(bot) || groupOf(bot) === group) continue;
      guests.delete(bot);
      await guest.leave?.();
    }
    const names = seating.map((bot) =>
      bot === null ? SPARRING_PARTNER : itemAt(contest.bots, bot).name,
    );
    const games = await playSeated(contest, index, seating.map(seat), sidelines);
    return games.map((game, seat) => ({ ...game, seat, rival: names[1 - seat] }));
  };
}
