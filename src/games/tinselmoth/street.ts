// The rules that need only what the player can see. Screens and bots share them with the game.
import type { Clue, PowerUp, RevealEvent, TinselmothView } from "./types.ts";

/** What the player knows: a view without the fields that follow from the others. */
export type Street = Omit<TinselmothView, "rules" | "score" | "saved" | "tailwind">;

export const ROUNDS = 5;
export const CATCHES_TO_SAVE = 3;
export const POINTS = { catch: 100, present: 20, spareRound: 100, sparePowerUp: 10 } as const;
export const POWER_UP_NAMES: Readonly<Record<PowerUp, string>> = {
  clue: "Clue",
  double: "Double Block",
};

export function giftOf(face: number): PowerUp | "tailwind" | undefined {
  return (["clue", "double", "tailwind"] as const)[face - 1];
}

export function openHouses(street: Pick<Street, "houses">): number[] {
  return street.houses.filter((house) => !house.safe).map((house) => house.number);
}

export function answerAt(house: number, aimed: number): Clue["answer"] {
  if (aimed === house) return "here";
  return aimed < house ? "lower" : "higher";
}

/** The open houses that he may be aiming at, given this round's Clue. */
export function possibleAims(street: Street): number[] {
  const { clue } = street;
  return openHouses(street).filter((aim) => !clue || answerAt(clue.house, aim) === clue.answer);
}

export function isFrozen({ clue }: Pick<Street, "clue">): boolean {
  return clue?.answer === "here";
}

/** Where he can switch to: nowhere if frozen, anywhere with the Tailwind, else to a neighbour. */
export function switchesFrom(street: Street, aimed: number): number[] {
  if (isFrozen(street)) return [];
  const open = openHouses(street);
  if (giftOf(street.die) === "tailwind") return open.filter((house) => house !== aimed);
  const place = open.indexOf(aimed);
  return open.filter((_, index) => Math.abs(index - place) === 1);
}

/** How the round came out, if the last move ended one. */
export function revealOf(view: TinselmothView): RevealEvent | undefined {
  return view.events.find((event) => event.type === "reveal");
}

export function isCaught({ guarded, target }: Pick<RevealEvent, "guarded" | "target">): boolean {
  return guarded.includes(target);
}

export function guardedPresents({ presents, guarded }: RevealEvent): number[] {
  return presents.filter((house) => guarded.includes(house));
}

/** Whether enough houses are open for a power-up. No house opens again, so a no is for good. */
export function canEverSpend(street: Pick<Street, "houses">, item: PowerUp): boolean {
  return openHouses(street).length >= (item === "double" ? 3 : 2);
}

/** Why a power-up cannot be spent now, or null if it can. */
export function whyNotSpend(street: Street, item: PowerUp): string | null {
  const hasRoom = canEverSpend(street, item);
  if (street.bag[item] === 0) return `You have no ${POWER_UP_NAMES[item]}.`;
  if (item === "double") return hasRoom ? null : "A Double Block needs three open houses.";
  if (street.clue) return "You have already used a Clue this round.";
  return hasRoom ? null : "A Clue needs two open houses.";
}

export interface ScoreLine {
  readonly kind: keyof typeof POINTS;
  readonly count: number;
  readonly points: number;
}

/** What the score is made of. Spare rounds and power-ups count once the game is over. */
export function scoreLines(street: Street): ScoreLine[] {
  const counts = [
    ["catch", street.catches],
    ["present", street.presents],
    ["spareRound", street.over ? ROUNDS - street.round : 0],
    ["sparePowerUp", street.over ? street.bag.clue + street.bag.double : 0],
  ] as const;
  return counts.map(([kind, count]) => ({ kind, count, points: count * POINTS[kind] }));
}

/** How each of the five rounds stands. */
export function roundsOf(street: Street): ("caught" | "robbed" | "now" | "unplayed")[] {
  const played = street.catches + street.escapes.length;
  return Array.from({ length: ROUNDS }, (_, index) => {
    if (street.escapes.some(({ round }) => round === index + 1)) return "robbed";
    if (index < played) return "caught";
    return index + 1 === street.round ? "now" : "unplayed";
  });
}
