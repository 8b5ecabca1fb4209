import { tinselmothEntry } from "../../games/tinselmoth/entry.ts";
import { tinselmoth } from "../../games/tinselmoth/game.ts";
import { parseMove } from "../../games/tinselmoth/moves.ts";
import type { TinselmothState } from "../../games/tinselmoth/rules.ts";
import { openHouses } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { bestOf, random, type Turn } from "../bot.ts";
import type { Playbook, Rating } from "../playbook.ts";
import { compare, explain } from "./reasons.ts";
import { chanceAt, FOR_SCORE, oddsOf, Solver } from "./solver.ts";

const solver = new Solver(FOR_SCORE);

function rate(view: TinselmothView): Rating[] {
  return [...solver.worths(view)].map(([move, worth]) => ({ move, worth }));
}

/** Spends what it has at once: a Clue in the middle of the street, then the likeliest guard. */
function greedy({ view, moves }: Turn<TinselmothView>): string {
  const open = openHouses(view);
  const clue = `clue:${open[open.length >> 1]}`;
  if (moves.includes(clue)) return clue;
  return bestOf(moves, (text) => {
    const move = parseMove(view, text);
    return move.type === "guard" ? chanceAt(oddsOf(view), move.houses) : 0;
  });
}

export const tinselmothPlaybook: Playbook<TinselmothState, TinselmothView> = {
  entry: tinselmothEntry,
  bots: { random, greedy, expert: ({ view }) => bestOf(rate(view), ({ worth }) => worth).move },
  choices: (state) => ({ moves: tinselmoth.moves(state) }),
  isExact: true,
  method: "These figures are exact: a solver has worked out every way that the game can go.",
  ratesWholeGame: true,
  rate: async (view) => rate(view),
  explain,
  compare,
  roundOf: (view) => view.round,
};
