// The checks of the course `tinselmoth`.
import * as v from "valibot";
import { answerAt, isCaught } from "../../games/tinselmoth/street.ts";
import type { Course, Failure, Picture } from "../course.ts";
import type { Outcome, Program } from "../program.ts";
import {
  chanceFailure,
  countOf,
  haveSameItems,
  isPlausible,
  isSame,
  NUMBERS,
  pythonOf,
  smallestFailure,
  type Trial,
  wrongValue,
} from "../trial.ts";
import { checkGame, housesOn } from "./tinselmoth-game.ts";

type Houses = readonly number[];

/** A street, and one house of it. */
type Choice = readonly [houses: Houses, house: number];

const TRIES = 500;
const ALL = housesOn("hard");
const STREETS: readonly Houses[] = [[1, 2, 3], [2, 5], [4], [1, 3, 4, 7], ALL];

function street(houses: Houses, labels?: Readonly<Record<number, string>>): Picture {
  return { kind: "street", houses, labels };
}

function tally(houses: Houses, chosen: readonly unknown[]): Picture {
  const counts = houses.map(
    (house) => [`house ${house}`, countOf(chosen, (each) => each === house)] as const,
  );
  return { kind: "tally", counts };
}

function changedList(name: string, houses: Houses, after: unknown): string | undefined {
  return isSame(after, houses)
    ? undefined
    : `\`${name}\` changed the list of houses. Work on a copy, or make a new list.`;
}

function notAHouse(name: string, houses: Houses, outcome: Outcome): string | undefined {
  if (houses.some((house) => house === outcome.value)) return undefined;
  const slip =
    typeof outcome.value === "number"
      ? "That is not one of the houses. The list may have gaps, so return one of its items, and not an index."
      : "Return one house, as a number.";
  return wrongValue(name, outcome, slip);
}

function checkAim(program: Program): Promise<Failure | null> {
  const trial: Trial<Houses> = {
    name: "choose_house",
    cases: STREETS,
    args: (houses) => ({ houses }),
    picture: (houses) => street(houses),
    expected: () => ({ text: "Any of them, each about as often" }),
    judge: (houses, outcome) =>
      notAHouse("choose_house", houses, outcome) ??
      changedList("choose_house", houses, outcome.args[0]),
  };
  return chanceFailure(program, trial, TRIES, (houses, chosen) => {
    const isFair = houses.every((house) =>
      isPlausible(
        countOf(chosen, (each) => each === house),
        TRIES,
        1 / houses.length,
      ),
    );
    if (isFair) return undefined;
    return {
      message: "Each house must come up about as often as the others, the first and the last too.",
      got: { text: `In ${TRIES} calls`, picture: tally(houses, chosen) },
    };
  });
}

function checkStreet(program: Program): Promise<Failure | null> {
  const difficulties = ["easy", "medium", "hard"] as const;
  const spellings = [
    (word: string) => word,
    (word: string) => word.toUpperCase(),
    (word: string) => word.charAt(0).toUpperCase() + word.slice(1),
    (word: string) => word.slice(0, 2) + word.slice(2).toUpperCase(),
  ];
  return smallestFailure<readonly [string, Houses]>(program, {
    name: "make_street",
    cases: spellings.flatMap((spell) =>
      difficulties.map((word) => [spell(word), housesOn(word)] as const),
    ),
    args: ([difficulty]) => ({ difficulty }),
    expected: ([, houses]) => ({ text: pythonOf(houses), picture: street(houses) }),
    judge([difficulty, houses], outcome) {
      const { value } = outcome;
      if (v.is(NUMBERS, value) && haveSameItems(value, houses)) return undefined;
      if (difficulty !== difficulty.toLowerCase())
        return "The difficulty can be in any letter case. `lower()` gives a text in small letters.";
      if (
        v.is(NUMBERS, value) &&
        difficulties.some((other) => haveSameItems(value, housesOn(other)))
      )
        return "This is the street of another difficulty. Check each comparison, and that `lower()` has its brackets.";
      const slip = v.is(NUMBERS, value)
        ? `The houses go from 1 to ${houses.length}. \`range\` starts at 0 unless told, and stops before its end.`
        : "Return the houses as a list of numbers.";
      return wrongValue("make_street", outcome, slip);
    },
  });
}

function checkClue(program: Program): Promise<Failure | null> {
  return smallestFailure<readonly [number, number]>(program, {
    name: "clue",
    cases: ALL.flatMap((house) => ALL.map((target) => [house, target] as const)),
    args: ([house, target]) => ({ house, target }),
    picture: ([house, target]) =>
      street(
        ALL.slice(0, Math.max(3, house, target)),
        house === target ? { [house]: "both" } : { [house]: "house", [target]: "target" },
      ),
    expected: ([house, target]) => ({ text: pythonOf(answerAt(house, target)) }),
    judge([house, target], outcome) {
      if (outcome.value === answerAt(house, target)) return undefined;
      const slip =
        outcome.value === answerAt(target, house)
          ? "That is the wrong way round. The clue says where the target is, seen from the house."
          : 'Return exactly `"lower"`, `"higher"` or `"here"`, in small letters.';
      return wrongValue("clue", outcome, slip);
    },
  });
}

function checkBlock(program: Program): Promise<Failure | null> {
  const guards = [
    ...ALL.map((house) => [house]),
    ...ALL.flatMap((a) => ALL.filter((b) => b !== a).map((b) => [a, b])),
  ];
  const catches = ([guarded, target]: Choice): boolean => isCaught({ guarded, target });
  return smallestFailure<Choice>(program, {
    name: "is_caught",
    cases: guards.flatMap((guarded) => ALL.map((target) => [guarded, target] as const)),
    args: ([guarded, target]) => ({ guarded, target }),
    picture: ([guarded, target]) =>
      street(ALL.slice(0, Math.max(3, target, ...guarded)), {
        ...Object.fromEntries(guarded.map((house) => [house, "guarded"])),
        [target]: guarded.includes(target) ? "both" : "target",
      }),
    expected: (each) => ({ text: pythonOf(catches(each)) }),
    judge(each, outcome) {
      if (outcome.isTrue === catches(each))
        return changedList("is_caught", each[0], outcome.args[0]);
      return catches(each)
        ? wrongValue(
            "is_caught",
            outcome,
            "The target is one of the guarded houses, so he is caught. Look at all of them.",
          )
        : "The target is not among the guarded houses, so he is not caught.";
    },
  });
}

function checkSwitch(program: Program): Promise<Failure | null> {
  const trial: Trial<Choice> = {
    name: "maybe_switch",
    cases: [
      [[1, 2], 1],
      [[4], 4],
      [[2, 5, 7], 7],
      [ALL, 3],
    ],
    args: ([houses, target]) => ({ target, houses }),
    picture: ([houses, target]) => street(houses, { [target]: "target" }),
    expected: ([houses, target]) => ({
      text:
        houses.length > 1 ? `${target} half of the time, or else another house` : String(target),
    }),
    judge: ([houses], outcome) =>
      notAHouse("maybe_switch", houses, outcome) ??
      changedList("maybe_switch", houses, outcome.args[1]),
  };
  return chanceFailure(program, trial, TRIES, ([houses, target], chosen) => {
    const switches = countOf(chosen, (house) => house !== target);
    if (houses.length === 1 || isPlausible(switches, TRIES, 1 / 2)) return undefined;
    const advice =
      switches > 0 && switches < TRIES / 2
        ? " When he switches, leave the target out of the choice."
        : "";
    return {
      message: `He must switch about half of the time.${advice}`,
      got: { text: `${switches} switches in ${TRIES} calls`, picture: tally(houses, chosen) },
    };
  });
}

function checkPresents(program: Program): Promise<Failure | null> {
  const trial: Trial<Houses> = {
    name: "hide_presents",
    cases: STREETS,
    args: (houses) => ({ houses }),
    picture: (houses) => street(houses),
    expected: (houses) => ({
      text: houses.length > 1 ? "One or two different houses, at random" : pythonOf(houses),
    }),
    judge(houses, outcome): string | undefined {
      const { value, args } = outcome;
      if (!v.is(NUMBERS, value))
        return wrongValue("hide_presents", outcome, "Return a list of houses, even for one.");
      if (value.some((house) => !houses.includes(house)))
        return "Each must be one of the houses. The list may have gaps.";
      if (new Set(value).size < value.length)
        return "Two presents are in one house. They must be in different ones.";
      return [1, 2].includes(value.length)
        ? changedList("hide_presents", houses, args[0])
        : "Return one house or two.";
    },
  };
  return chanceFailure(program, trial, TRIES, (houses, values) => {
    const hidden = v.parse(v.array(NUMBERS), values);
    const counts = [1, 2].map(
      (size) =>
        [size === 1 ? "one" : "two", countOf(hidden, ({ length }) => length === size)] as const,
    );
    const text = `In ${TRIES} calls`;
    if (houses.length > 1 && counts.some(([, count]) => count === 0))
      return {
        message: "Sometimes there must be one present, and sometimes two.",
        got: { text, picture: { kind: "tally", counts } },
      };
    if (houses.every((house) => hidden.flat().includes(house))) return undefined;
    return {
      message: "A house never gets a present. Choose among all of them, at random.",
      got: { text, picture: tally(houses, hidden.flat()) },
    };
  });
}

function checkSafe(program: Program): Promise<Failure | null> {
  const rest = ([houses, safe]: Choice): Houses => houses.filter((house) => house !== safe);
  return smallestFailure<Choice>(program, {
    name: "make_safe",
    cases: STREETS.flatMap((houses) => houses.map((house) => [houses, house] as const)),
    args: ([houses, house]) => ({ houses, house }),
    picture: ([houses, house]) => street(houses, { [house]: "safe" }),
    expected: (each) => ({ text: pythonOf(rest(each)), picture: street(rest(each)) }),
    judge(each, outcome) {
      const { value } = outcome;
      if (v.is(NUMBERS, value) && haveSameItems(value, rest(each))) return undefined;
      if (value === null && isSame(outcome.args[0], rest(each)))
        return "The house is removed, but the list is not returned. `remove` itself gives None.";
      return wrongValue(
        "make_safe",
        outcome,
        "Return all the other houses. Remove the house by its number, not by its place in the list.",
      );
    },
  });
}

export const tinselmothCourse: Course = {
  id: "tinselmoth",
  title: "Stop the Tinselmoth",
  steps: [
    { id: "aim", title: "His aim", marks: 10, functions: ["choose_house"], check: checkAim },
    {
      id: "street",
      title: "The street",
      marks: 20,
      functions: ["make_street"],
      check: checkStreet,
    },
    { id: "game", title: "The game", marks: 50, functions: ["main"], check: checkGame },
    { id: "clue", title: "Clue", marks: 60, functions: ["clue"], check: checkClue },
    { id: "block", title: "Double Block", marks: 70, functions: ["is_caught"], check: checkBlock },
    {
      id: "switch",
      title: "He switches",
      marks: 80,
      functions: ["maybe_switch"],
      check: checkSwitch,
    },
    {
      id: "presents",
      title: "Presents",
      marks: 90,
      functions: ["hide_presents"],
      check: checkPresents,
    },
    { id: "safe", title: "Safe houses", marks: 100, functions: ["make_safe"], check: checkSafe },
  ],
};
