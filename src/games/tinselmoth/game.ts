import { checkSeed } from "../../engine/draws.ts";
import { checkState, checkView, copy, type Game } from "../../engine/game.ts";
import { checkOptions, modeOption, rulesOption } from "../../engine/options.ts";
import { HOUSES } from "./info.ts";
import { houseAt, luckOf } from "./luck.ts";
import { legalMoves } from "./moves.ts";
import { nextRound, play, type TinselmothState } from "./rules.ts";
import { CATCHES_TO_SAVE, giftOf, possibleAims, type Street, scoreLines } from "./street.ts";
import type { TinselmothMode, TinselmothOptions, TinselmothView } from "./types.ts";

const RULES_VERSION = 1;

export const OPTIONS = {
  mode: modeOption<TinselmothMode>(["easy", "medium", "hard"]),
  rules: rulesOption(RULES_VERSION),
};

function start(seed: string, options?: TinselmothOptions): TinselmothState {
  checkSeed(seed);
  const { mode = "easy" } = checkOptions(OPTIONS, options);
  const beforeRoundOne: Street = {
    mode,
    over: false,
    round: 0,
    phase: "guard",
    houses: Array.from({ length: HOUSES[mode] }, (_, index) => ({
      number: index + 1,
      safe: false,
    })),
    bag: { clue: 1, double: 0 },
    die: 0,
    clue: null,
    catches: 0,
    presents: 0,
    escapes: [],
    events: [],
  };
  return nextRound(beforeRoundOne, seed);
}

function view(state: TinselmothState): TinselmothView {
  const { street } = checkState(state);
  return {
    rules: RULES_VERSION,
    score: scoreLines(street).reduce((sum, line) => sum + line.points, 0),
    saved: street.catches >= CATCHES_TO_SAVE,
    tailwind: giftOf(street.die) === "tailwind",
    ...copy(street),
  };
}

function suppose(known: TinselmothView, seed: string): TinselmothState {
  checkSeed(seed);
  checkView(known, OPTIONS.mode);
  const { rules, score, saved, tailwind, ...street } = copy(known);
  const luck = luckOf(seed, street.round);
  const isAiming = street.phase === "guard" && !street.over;
  return { street, seed, luck, aimed: isAiming ? houseAt(luck.aim, possibleAims(street)) : 0 };
}

/** Guess where he will strike. Moves are `3`, `2+5`, `clue:4`, `take:clue` and `take:double`. */
export const tinselmoth: Game<TinselmothState, TinselmothView, TinselmothOptions> = {
  id: "tinselmoth",
  version: RULES_VERSION,
  start,
  moves: (state) => legalMoves(checkState(state).street),
  play: (state, move) => play(checkState(state), move),
  view,
  suppose,
};
