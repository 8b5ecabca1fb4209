// A choice in words, with its exact odds.
import { listed } from "../../engine/errors.ts";
import { type Move, parseMove } from "../../games/tinselmoth/moves.ts";
import {
  answerAt,
  canEverSpend,
  openHouses,
  POINTS,
  POWER_UP_NAMES,
  ROUNDS,
  whyNotSpend,
} from "../../games/tinselmoth/street.ts";
import type { PowerUp, TinselmothView } from "../../games/tinselmoth/types.ts";
import { plural } from "../contrast.ts";
import type { Hint, Pair, Rating } from "../playbook.ts";
import { chanceAt, meanOf, oddsOf } from "./solver.ts";

const isWhole = (figure: number): boolean => Math.abs(figure - Math.round(figure)) < 1e-9;

/** Chances over their lowest common denominator. Rounded percentages would not add up to 100. */
function asFractions(chances: readonly number[]): string[] {
  let whole = 1;
  while (!chances.every((chance) => isWhole(chance * whole))) whole++;
  return chances.map((chance) => `${Math.round(chance * whole)}/${whole}`);
}

const SHARES: Readonly<Record<string, string>> = {
  "1/1": "every time",
  "1/2": "half of the time",
  "1/3": "a third of the time",
  "1/4": "a quarter of the time",
};

function guardReason(view: TinselmothView, houses: readonly number[]): string {
  const odds = oddsOf(view);
  const chance = chanceAt(odds, houses);
  if (chance === 0) return "He cannot end there";
  const [times, whole] = asFractions([chance, ...odds.values()])
    .join("/")
    .split("/");
  const share = SHARES[asFractions([chance]).join()];
  return `He ends there ${share ?? `${plural(Number(times), "time")} in ${whole}`}`;
}

/** What a Clue does for the chance of a catch, with one guard or two at the likeliest houses. */
function clueGain(view: TinselmothView, house: number, guards: number): string {
  const bestChance = (clue: TinselmothView["clue"]): number =>
    [...oddsOf({ ...view, clue }).values()]
      .sort((a, b) => b - a)
      .slice(0, guards)
      .reduce((sum, chance) => sum + chance);
  const withClue = meanOf(openHouses(view), (aimed) =>
    bestChance({ house, answer: answerAt(house, aimed) }),
  );
  return `from ${asFractions([bestChance(null), withClue]).join(" to ")}`;
}

function leadOf(ratings: readonly Rating[], move: string, other: string): number {
  const worthOf = (text: string): number => ratings.find((each) => each.move === text)?.worth ?? 0;
  return worthOf(move) - worthOf(other);
}

function leadInWords(lead: number): string {
  const size = Math.abs(lead) < 0.05 ? "a little" : `${Math.abs(lead).toFixed(1)} points`;
  return `It is worth ${size} ${lead > 0 ? "more" : "less"}`;
}

function rewardReason(view: TinselmothView, item: PowerUp, ratings: readonly Rating[]): string {
  const lead = leadOf(ratings, `take:${item}`, item === "clue" ? "take:double" : "take:clue");
  if (Math.abs(lead) < 1e-9) return "Both are worth the same from here";
  const why = canEverSpend(view, item) ? "in the rounds to come" : "as it cannot be used any more";
  return `${leadInWords(lead)} ${why}`;
}

function reasonFor(view: TinselmothView, move: Move, ratings: readonly Rating[]): string {
  if (move.type === "take") return rewardReason(view, move.item, ratings);
  if (move.type === "guard") return guardReason(view, move.houses);
  return `One guard's chance goes ${clueGain(view, move.house, 1)}`;
}

/** Names the power-ups that a guard leaves in the bag, though they could raise its chance. */
function whatItKeeps(view: TinselmothView, move: Move): string {
  if (move.type !== "guard" || isWhole(chanceAt(oddsOf(view), move.houses))) return "";
  const items: PowerUp[] = move.houses.length === 1 ? ["clue", "double"] : ["clue"];
  const kept = items.filter((item) => !whyNotSpend(view, item)).map((item) => POWER_UP_NAMES[item]);
  if (kept.length === 0) return "";
  const purpose = view.round === ROUNDS ? `${kept.length * POINTS.sparePowerUp} points` : "later";
  return `. Keep ${kept.length > 1 ? "both power-ups" : `the ${kept}`} for ${purpose}`;
}

function adviceFor(move: Move): string {
  if (move.type === "take") return `Take a ${POWER_UP_NAMES[move.item]}`;
  if (move.type === "clue") return `Use a Clue on house ${move.house}`;
  return `Guard ${move.houses.length > 1 ? "houses" : "house"} ${listed(move.houses, "and")}`;
}

export function explain(view: TinselmothView, text: string, ratings: readonly Rating[]): Hint {
  const move = parseMove(view, text);
  const places = move.type === "guard" ? move.houses : move.type === "clue" ? [move.house] : [];
  const houses = move.type === "take" ? [] : openHouses(view);
  const odds = houses.map((house) => chanceAt(oddsOf(view), [house]));
  const byHouse = <Item>(items: readonly Item[]): Record<string, Item> =>
    Object.fromEntries(items.map((item, index) => [houses[index], item]));
  return {
    move: text,
    advice: adviceFor(move),
    reason: reasonFor(view, move, ratings) + whatItKeeps(view, move),
    places: places.map(String),
    heat: byHouse(odds),
    fractions: byHouse(asFractions(odds)),
    cells: [],
  };
}

function spentBy(move: Move): PowerUp | undefined {
  if (move.type === "clue") return "clue";
  return move.type === "guard" && move.houses.length > 1 ? "double" : undefined;
}

export function compare(
  view: TinselmothView,
  moves: Pair<string>,
  ratings: readonly Rating[],
): Pair<string> {
  const [move, best] = [parseMove(view, moves.played), parseMove(view, moves.better)];
  const forTwo = (each: Move): string =>
    each.type === "clue" && !whyNotSpend(view, "double")
      ? `, and a Double Block's ${clueGain(view, each.house, 2)}`
      : "";
  const played = reasonFor(view, move, ratings) + forTwo(move);
  const better = explain(view, moves.better, ratings).reason + forTwo(best);
  const spent = spentBy(move);
  if (spent && spent !== spentBy(best)) {
    const when = best.type === "clue" ? "before the Clue is asked" : "that was worth more kept";
    return { played: `${played}, but it spends a ${POWER_UP_NAMES[spent]} ${when}`, better };
  }
  if (played !== better) return { played, better };
  const lead = leadOf(ratings, moves.played, moves.better);
  return { played: `${played}. ${leadInWords(lead)} over the whole game`, better };
}
