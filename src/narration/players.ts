// The names of those who play a game for two.
import type { Seat } from "../games/tag/types.ts";
import type { Seating } from "../match/result.ts";

/** The host is the round fish, whoever the guest is. */
export type Fish = "host" | Seating["rival"];

export const FISH_NAMES: Readonly<Record<Fish, string>> = {
  host: "Sunny",
  friend: "Dart",
  easy: "Tiddler",
  medium: "Crumpet",
  hard: "Rapier",
  expert: "Old Wick",
};

const YOU = "You";

export interface Player {
  readonly fish: Fish;
  readonly name: string;
  readonly seat: Seat;
}

/** A shared replay does not say who played it, so its players go by their seats. */
export function playerIn(seat: Seat, seating?: Seating): Player {
  if (!seating) return { fish: seat === 0 ? "host" : "friend", name: `Player ${seat + 1}`, seat };
  const fish = seat === seating.seat ? "host" : seating.rival;
  const isAlone = fish === "host" && seating.rival !== "friend";
  return { fish, name: isAlone ? YOU : FISH_NAMES[fish], seat };
}

/** The host first, so that each keeps their place on the screen when the seats swap. */
export function playersOf(seating?: Seating): readonly [host: Player, guest: Player] {
  const host = seating?.seat ?? 0;
  return [playerIn(host, seating), playerIn(host === 0 ? 1 : 0, seating)];
}

/** "You win", "Dart wins". */
export function does({ name }: Player, verb: string): string {
  return name === YOU ? `${name} ${verb}` : `${name} ${verb}s`;
}

/** "Your turn", "Dart's turn". */
export function turnOf({ name }: Player): string {
  return name === YOU ? "Your turn" : `${name}'s turn`;
}

/** Puts the players' names in a sentence in the past tense that calls them "Player 1" and "Player 2". */
export function withNames(sentence: string, seating?: Seating): string {
  return playersOf(seating).reduce(
    (text, { seat, name }) => text.replaceAll(playerIn(seat).name, name),
    sentence,
  );
}
