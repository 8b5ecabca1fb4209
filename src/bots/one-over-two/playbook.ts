import { oneOverTwoEntry } from "../../games/one-over-two/entry.ts";
import { oneOverTwo } from "../../games/one-over-two/game.ts";
import { type OneOverTwoState, TOSS } from "../../games/one-over-two/rules.ts";
import type { OneOverTwoView } from "../../games/one-over-two/types.ts";
import { bestOf, type Outcome, random, type Turn } from "../bot.ts";
import type { Playbook } from "../playbook.ts";
import { findLoss } from "./last-chance.ts";
import { explain } from "./reasons.ts";
import { bestMove, ratingsOf } from "./search.ts";

/** Judges the wall after one stone, and tosses only a stone that has no place. */
function greedy({ view }: Turn<OneOverTwoView>): string {
  return bestOf(ratingsOf(view, []), ({ move, worth }) => (move === TOSS ? -Infinity : worth)).move;
}

function outcomes(state: OneOverTwoState, moves: readonly string[]): Outcome[] {
  return moves.map((move) => {
    const { board, score, lines } = oneOverTwo.view(oneOverTwo.play(state, move));
    return { board, points: score - state.score, lines: lines - state.lines };
  });
}

export const oneOverTwoPlaybook: Playbook<OneOverTwoState, OneOverTwoView> = {
  entry: oneOverTwoEntry,
  bots: { random, greedy, expert: ({ view }) => bestMove(view) },
  choices: (state) => ({ moves: oneOverTwo.moves(state) }),
  outcomes,
  isExact: true,
  method:
    "The coach sees only the four stones that you could see, and tries every way to lay or toss them. If none of your moves spoiled a way, it plays on from your earlier walls.",
  ratesWholeGame: false,
  rate: async (view) => ratingsOf(view),
  explain,
  findLoss,
};
