import { listed } from "../../engine/errors.ts";
import { tinselmothEntry } from "../../games/tinselmoth/entry.ts";
import { tinselmoth } from "../../games/tinselmoth/game.ts";
import { type Move, parseMove } from "../../games/tinselmoth/moves.ts";
import type { TinselmothState } from "../../games/tinselmoth/rules.ts";
import { answerAt, openHouses, POWER_UP_NAMES } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { bestOf, random, type Turn } from "../bot.ts";
import type { Hint, Playbook, Rating } from "../playbook.ts";
import { chanceAt, FOR_SCORE, meanOf, oddsOf, Solver } from "./solver.ts";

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

const SHARES = [
  [1, "every time"],
  [1 / 2, "half of the time"],
  [1 / 3, "a third of the time"],
  [1 / 4, "a quarter of the time"],
] as const;

function howOften(chance: number): string {
  return (
    SHARES.find(([share]) => Math.abs(share - chance) < 1e-9)?.[1] ??
    `with a chance of ${Math.round(100 * chance)}%`
  );
}

/** The chance of a catch with one guard, at the likeliest house. */
function bestChance(view: TinselmothView): number {
  return Math.max(...oddsOf(view).values());
}

function words(
  view: TinselmothView,
  move: Move,
  ratings: readonly Rating[],
): Pick<Hint, "advice" | "reason"> {
  if (move.type === "guard") {
    const advice = `Guard ${move.houses.length > 1 ? "houses" : "house"} ${listed(move.houses, "and")}`;
    return {
      advice,
      reason: `He ends at house ${listed(move.houses, "or")} ${howOften(chanceAt(oddsOf(view), move.houses))}`,
    };
  }
  if (move.type === "clue") {
    const { house } = move;
    const withClue = meanOf(openHouses(view), (aimed) =>
      bestChance({ ...view, clue: { house, answer: answerAt(house, aimed) } }),
    );
    const [before, after] = [bestChance(view), withClue].map((chance) => Math.round(100 * chance));
    return {
      advice: `Use a Clue on house ${house}`,
      reason: `It takes one guard's chance of a catch from ${before}% to ${after}%`,
    };
  }
  const lead = Math.abs((ratings[0]?.worth ?? 0) - (ratings[1]?.worth ?? 0));
  const reason =
    lead < 0.05
      ? "Both are worth the same from here"
      : `It is worth ${lead.toFixed(1)} points more in the rounds to come`;
  return { advice: `Take a ${POWER_UP_NAMES[move.item]}`, reason };
}

function explain(view: TinselmothView, text: string, ratings: readonly Rating[]): Hint {
  const move = parseMove(view, text);
  const houses = move.type === "guard" ? move.houses : move.type === "clue" ? [move.house] : [];
  const odds =
    move.type === "take"
      ? []
      : [...oddsOf(view)].filter(([house]) => openHouses(view).includes(house));
  return {
    move: text,
    ...words(view, move, ratings),
    places: houses.map(String),
    heat: Object.fromEntries(odds),
    cells: [],
  };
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
  roundOf: (view) => view.round,
};
