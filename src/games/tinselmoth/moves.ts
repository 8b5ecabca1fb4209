import { IllegalMoveError, quote } from "../../engine/errors.ts";
import { openHouses, type Street, whyNotSpend } from "./street.ts";
import type { PowerUp } from "./types.ts";

export type Move =
  | { readonly type: "guard"; readonly houses: readonly number[] }
  | { readonly type: "clue"; readonly house: number }
  | { readonly type: "take"; readonly item: PowerUp };

export function legalMoves(street: Street): string[] {
  if (street.over) return [];
  if (street.phase === "reward") return ["take:clue", "take:double"];
  const open = openHouses(street);
  const pairs = open.flatMap((low) =>
    open.filter((high) => high > low).map((high) => `${low}+${high}`),
  );
  return [
    ...open.map(String),
    ...(whyNotSpend(street, "double") ? [] : pairs),
    ...(whyNotSpend(street, "clue") ? [] : open.map((house) => `clue:${house}`)),
  ];
}

function refuse(reason: string): never {
  throw new IllegalMoveError(reason);
}

function openHouse(street: Street, digits: string): number {
  const house = street.houses.find(({ number }) => String(number) === digits);
  if (!house)
    refuse(`There is no house ${digits}. The street runs from 1 to ${street.houses.length}.`);
  if (house.safe) refuse(`House ${digits} is safe, and out of play.`);
  return house.number;
}

function checkSpendable(street: Street, item: PowerUp): void {
  const reason = whyNotSpend(street, item);
  if (reason) refuse(reason);
}

/** What a move's text means here. @throws IllegalMoveError if it cannot be played. */
export function parseMove(street: Street, text: string): Move {
  if (street.over) refuse("The game is over.");
  if (text === "take:clue" || text === "take:double") {
    if (street.phase !== "reward") refuse("A reward comes only after a catch. Guard a house.");
    return { type: "take", item: text === "take:clue" ? "clue" : "double" };
  }
  if (street.phase === "reward") refuse("Pick your reward first: take:clue or take:double.");

  if (typeof text !== "string") refuse(`A move is a text, such as "2", not ${quote(text)}.`);
  if (/^clue:\d{1,9}$/.test(text)) {
    checkSpendable(street, "clue");
    return { type: "clue", house: openHouse(street, text.slice("clue:".length)) };
  }
  if (!/^\d{1,9}(\+\d{1,9})?$/.test(text)) {
    refuse(`${quote(text)} is not a move. Guard a house (2) or two (1+3), or use a Clue (clue:2).`);
  }
  const houses = text.split("+").map((digits) => openHouse(street, digits));
  if (houses.length === 2) checkSpendable(street, "double");
  if (houses[0] === houses[1]) refuse("A Double Block guards two different houses.");
  return { type: "guard", houses: houses.sort((a, b) => a - b) };
}
