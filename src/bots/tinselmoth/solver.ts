// The game is small enough to solve exactly. Between rounds, only the round, the number of open
// houses, the catches and the bag matter, so each such position is worked out once.

import { legalMoves, parseMove } from "../../games/tinselmoth/moves.ts";
import { adding, caughtAt, isLastRound, rolled } from "../../games/tinselmoth/rules.ts";
import {
  answerAt,
  giftOf,
  openHouses,
  POINTS,
  possibleAims,
  type Street,
  scoreLines,
  switchesFrom,
} from "../../games/tinselmoth/street.ts";

const FACES = [1, 2, 3, 4, 5, 6];

/** What a player plays for, and how they choose. */
interface Goal {
  /** What a catch and a guarded present are worth at once. */
  readonly catch: number;
  readonly present: number;
  /** What is added when the game ends like this. */
  atEnd(street: Street): number;
  /** The worth of a position from the worth of each legal move. By default, the best of them. */
  choose?(worths: ReadonlyMap<string, number>): number;
}

export const FOR_SCORE: Goal = {
  catch: POINTS.catch,
  present: POINTS.present,
  atEnd: (street) =>
    scoreLines(street)
      .filter(({ kind }) => kind === "spareRound" || kind === "sparePowerUp")
      .reduce((sum, { points }) => sum + points, 0),
};

/** The exact chance that he ends at each house, by its number, from all that the player knows. */
export function oddsOf(street: Street): Map<number, number> {
  const odds = new Map(street.houses.map(({ number }) => [number, 0]));
  const add = (house: number, chance: number): void =>
    void odds.set(house, (odds.get(house) ?? 0) + chance);
  const aims = possibleAims(street);
  for (const aimed of aims) {
    const switches = switchesFrom(street, aimed);
    add(aimed, (switches.length > 0 ? 1 / 2 : 1) / aims.length);
    for (const house of switches) add(house, 1 / 2 / switches.length / aims.length);
  }
  return odds;
}

/** The chance that he ends at one of these houses. */
export function chanceAt(odds: ReadonlyMap<number, number>, houses: readonly number[]): number {
  return houses.reduce((sum, house) => sum + (odds.get(house) ?? 0), 0);
}

export function meanOf<Item>(items: readonly Item[], worth: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + worth(item), 0) / items.length;
}

/** The exact worth still to come, on average, from any position. */
export class Solver {
  readonly #goal: Goal;
  readonly #known = new Map<string, number>();

  constructor(goal: Goal) {
    this.#goal = goal;
  }

  /** The worth of each legal move. */
  worths(street: Street): Map<string, number> {
    const odds = street.phase === "guard" && !street.over ? oddsOf(street) : new Map();
    return new Map(legalMoves(street).map((move) => [move, this.#worthOfMove(street, move, odds)]));
  }

  /** The worth before the next round's die is rolled. */
  beforeRoll(street: Street): number {
    return meanOf(FACES, (face) => this.#worth(rolled(street, face)));
  }

  #memoised(street: Street, moment: string, workOut: () => number): number {
    const key = `${street.mode} ${street.round} ${street.catches} ${street.bag.clue} ${street.bag.double} ${moment}`;
    const worth = this.#known.get(key) ?? workOut();
    this.#known.set(key, worth);
    return worth;
  }

  #chosen(street: Street): number {
    const worths = this.worths(street);
    return this.#goal.choose?.(worths) ?? Math.max(...worths.values());
  }

  #worth(street: Street): number {
    const { clue, die } = street;
    const place = clue && `${openHouses(street).indexOf(clue.house)} ${clue.answer}`;
    return this.#memoised(street, `${giftOf(die) === "tailwind"} ${place}`, () =>
      this.#chosen(street),
    );
  }

  #worthOfMove(street: Street, text: string, odds: ReadonlyMap<number, number>): number {
    const move = parseMove(street, text);
    if (move.type === "take")
      return this.beforeRoll({ ...street, bag: adding(street.bag, move.item, 1) });
    if (move.type === "guard") return this.#worthOfGuard(street, move.houses, odds);
    const bag = adding(street.bag, "clue", -1);
    return meanOf(openHouses(street), (aimed) =>
      this.#worth({
        ...street,
        bag,
        clue: { house: move.house, answer: answerAt(move.house, aimed) },
      }),
    );
  }

  #worthOfGuard(
    before: Street,
    houses: readonly number[],
    odds: ReadonlyMap<number, number>,
  ): number {
    const open = openHouses(before).length;
    const street = { ...before, bag: adding(before.bag, "double", 1 - houses.length) };
    // One present or two, by a fair coin, so one and a half are spread over the open houses.
    const presents = (houses.length * Math.min(open, 1.5)) / open;
    const chance = chanceAt(odds, houses);
    const ifCaught = this.#memoised(street, "caught", () =>
      this.#afterCatch(caughtAt(street, houses[0] ?? 0)),
    );
    const ifRobbed = this.#memoised(
      street,
      "robbed",
      () => this.#atEnd(street) ?? this.beforeRoll(street),
    );
    return presents * this.#goal.present + chance * ifCaught + (1 - chance) * ifRobbed;
  }

  #afterCatch(street: Street): number {
    return this.#goal.catch + (this.#atEnd(street) ?? this.#chosen({ ...street, phase: "reward" }));
  }

  #atEnd(street: Street): number | undefined {
    return isLastRound(street) ? this.#goal.atEnd({ ...street, over: true }) : undefined;
  }
}
