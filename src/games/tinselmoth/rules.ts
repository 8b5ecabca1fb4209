import { houseAt, type Luck, luckOf, presentsIn } from "./luck.ts";
import { parseMove } from "./moves.ts";
import {
  answerAt,
  giftOf,
  guardedPresents,
  isCaught,
  openHouses,
  ROUNDS,
  type Street,
  switchesFrom,
} from "./street.ts";
import type { PowerUp, RevealEvent } from "./types.ts";

/** The street in plain sight, and beside it the secrets, which no view is built from. */
export interface TinselmothState {
  readonly street: Street;
  readonly seed: string;
  readonly luck: Luck;
  readonly aimed: number;
}

export function adding(bag: Street["bag"], item: PowerUp, count: number): Street["bag"] {
  return { ...bag, [item]: bag[item] + count };
}

/** The next round begins with the die showing this face. */
export function rolled(street: Street, face: number): Street {
  const gift = giftOf(face);
  return {
    ...street,
    round: street.round + 1,
    phase: "guard",
    die: face,
    clue: null,
    bag: gift === "clue" || gift === "double" ? adding(street.bag, gift, 1) : street.bag,
    events: [...street.events, { type: "roll", face }],
  };
}

/** The die is rolled in the open, and he takes aim in secret. */
export function nextRound(street: Street, seed: string): TinselmothState {
  const luck = luckOf(seed, street.round + 1);
  return {
    street: rolled(street, luck.face),
    seed,
    luck,
    aimed: houseAt(luck.aim, openHouses(street)),
  };
}

function useClue(state: TinselmothState, house: number): TinselmothState {
  const clue = { house, answer: answerAt(house, state.aimed) };
  const bag = adding(state.street.bag, "clue", -1);
  return { ...state, street: { ...state.street, clue, bag, events: [{ type: "clue", ...clue }] } };
}

function takeReward({ street, seed }: TinselmothState, item: PowerUp): TinselmothState {
  const bag = adding(street.bag, item, 1);
  return nextRound({ ...street, bag, events: [{ type: "take", item }] }, seed);
}

/** He switches half of the time that he can, blind to the guard. */
function targetOf({ street, luck, aimed }: TinselmothState): number {
  const choices = switchesFrom(street, aimed);
  return luck.switches && choices.length > 0 ? houseAt(luck.switchTo, choices) : aimed;
}

export function caughtAt(street: Street, house: number): Street {
  return {
    ...street,
    catches: street.catches + 1,
    houses: street.houses.map(({ number, safe }) => ({ number, safe: safe || number === house })),
    events: [...street.events, { type: "catch", house }],
  };
}

function robbedAt(street: Street, house: number): Street {
  return {
    ...street,
    escapes: [...street.escapes, { round: street.round, house }],
    events: [...street.events, { type: "rob", house }],
  };
}

/** The game ends after round 5, or when no house is open. */
export function isLastRound(street: Street): boolean {
  return street.round === ROUNDS || openHouses(street).length === 0;
}

function ended(street: Street): Street {
  const reason = openHouses(street).length === 0 ? "all-safe" : "rounds";
  return { ...street, over: true, events: [...street.events, { type: "over", reason }] };
}

function guard(state: TinselmothState, guarded: readonly number[]): TinselmothState {
  const before = state.street;
  const target = targetOf(state);
  const presents = presentsIn(openHouses(before), state.luck);
  const reveal: RevealEvent = { type: "reveal", aimed: state.aimed, target, presents, guarded };
  const revealed: Street = {
    ...before,
    bag: guarded.length === 2 ? adding(before.bag, "double", -1) : before.bag,
    presents: before.presents + guardedPresents(reveal).length,
    events: [reveal],
  };
  const street = isCaught(reveal) ? caughtAt(revealed, target) : robbedAt(revealed, target);

  if (isLastRound(street)) return { ...state, street: ended(street) };
  if (isCaught(reveal)) return { ...state, street: { ...street, phase: "reward" } };
  return nextRound(street, state.seed);
}

export function play(state: TinselmothState, text: string): TinselmothState {
  const move = parseMove(state.street, text);
  switch (move.type) {
    case "clue":
      return useClue(state, move.house);
    case "guard":
      return guard(state, move.houses);
    case "take":
      return takeReward(state, move.item);
  }
}
