// The rivals as characters, and what is said of games against them.
import type { Options } from "../engine/replay.ts";
import { RIVALS, type Rival } from "../games/tag/rivals.ts";
import type { Seat } from "../games/tag/types.ts";
import type { Seating } from "../match/result.ts";
import {
  type RivalRecord,
  type SeatedResult,
  tallyAfter,
  winnerOfResult,
} from "../match/seating.ts";
import { FISH_NAMES, playerIn, playersOf } from "./players.ts";

interface Character {
  readonly strength: string;
  readonly greeting: string;
  readonly afterWinning: string;
  readonly afterLosing: string;
}

export const CHARACTERS: Readonly<Record<Rival, Character>> = {
  easy: {
    strength: "Easy",
    greeting: "I hatched on Tuesday!",
    afterWinning: "Was that me? Do it again!",
    afterLosing: "Ooh, they all went pop!",
  },
  medium: {
    strength: "Medium",
    greeting: "I play fair and square.",
    afterWinning: "All neat and tidy.",
    afterLosing: "Boxed in, fair and square.",
  },
  hard: {
    strength: "Hard",
    greeting: "I get to the point.",
    afterWinning: "You left me an opening.",
    afterLosing: "A hit! I demand another.",
  },
  expert: {
    strength: "Expert",
    greeting: "I see far in the dark.",
    afterWinning: "You followed my little light.",
    afterLosing: "Well. That I did not see.",
  },
};

export const FRIEND_LINE = `Take turns here, as ${FISH_NAMES.host} and ${FISH_NAMES.friend}.`;
export const HEAD_START_NOTE = `For you, or for ${FISH_NAMES.host}`;
export const WARNING_LABEL = "Warn of a cross";
export const WARNING_NOTE = "Marks the squares that give one away.";

/** What a rival says once the game is over. A friend speaks for themselves. */
export function lastWord({ rival, seat }: Seating, winner: Seat | null): string {
  if (rival === "friend" || winner === null) return "";
  return CHARACTERS[rival][winner === seat ? "afterLosing" : "afterWinning"];
}

/** "Games won: Sunny 2, Dart 1." */
export function tallySentence(seating: Seating, winner: Seat | null): string {
  const tally = tallyAfter(seating, winner);
  const wins = playersOf(seating).map(({ name }, place) => `${name} ${tally[place]}`);
  return `Games won: ${wins.join(", ")}.`;
}

/** "3 won, 1 lost, 2 practice". */
export function recordPhrase({ won, lost, practice }: RivalRecord): string {
  return `${won} won, ${lost} lost${practice > 0 ? `, ${practice} practice` : ""}`;
}

/** "You beat Rapier", "Dart beat Sunny". */
export function outcomePhrase(result: SeatedResult): string {
  const seat = winnerOfResult(result);
  const loser = playerIn(seat === 0 ? 1 : 0, result.seating).name;
  return `${playerIn(seat, result.seating).name} beat ${loser.replace(/^You$/, "you")}`;
}

/** Why a game is no fair win, in a word or two. */
export function practiceLabel({ practice, hasHeadStart }: SeatedResult): string {
  if (practice === null) return "";
  return hasHeadStart ? "Head start" : "Practice";
}

/** "with a friend" or "against Rapier", from the options of a request. */
export function opponentPhrase({ rival = "friend" }: Options = {}): string {
  return rival === "friend" ? "with a friend" : `against ${FISH_NAMES[rival as Rival]}`;
}

/** All who can be played, as a list in words. */
export const OPPONENTS: readonly { rival: Seating["rival"]; name: string; about: string }[] = [
  { rival: "friend", name: "A friend", about: FRIEND_LINE },
  ...RIVALS.map((rival) => {
    const { strength, greeting } = CHARACTERS[rival];
    return { rival, name: FISH_NAMES[rival], about: `${strength}. "${greeting}"` };
  }),
];
