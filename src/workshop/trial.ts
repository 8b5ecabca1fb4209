// The two ways to try a pupil's function: on cases with one right answer, and many times, for chance.
import * as v from "valibot";
import { itemAt } from "../engine/item-at.ts";
import type { Failure, Panel, Picture } from "./course.ts";
import { type Argument, type Outcome, type Program, printedBy, wasCutOff } from "./program.ts";
import { whyNotReturned } from "./python-errors.ts";

const LONGEST_PRINT = 2_000;

/** What is wrong with an outcome. Without panels of its own, the usual ones are shown. */
export type Fault = string | Pick<Failure, "message" | "expected" | "got">;

export interface Trial<Case> {
  readonly name: string;
  /** The simplest first. */
  readonly cases: readonly Case[];
  /** The arguments, by their names. */
  args(each: Case): Readonly<Record<string, Argument>>;
  picture?(each: Case): Picture;
  expected(each: Case): Panel;
  /** Undefined if the outcome is right. It sees only outcomes that returned, unless `mayRaise` is set. */
  judge(each: Case, outcome: Outcome): Fault | undefined;
  readonly mayRaise?: boolean;
  /** The name under which Python keeps what was returned, for a later trial. */
  readonly keep?: string;
  /** Cases that are one step simpler. */
  smaller?(each: Case): Case[];
}

export const NUMBERS = v.array(v.number());

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Whether two lists hold the same things, in any order. */
export function haveSameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  const sorted = (items: readonly unknown[]): string[] => items.map(String).sort();
  return isSame(sorted(a), sorted(b));
}

export function pythonOf(value: Argument | boolean): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value !== "object") return JSON.stringify(value);
  if ("kept" in value) return value.kept;
  return "tuple" in value ? `(${value.tuple.join(", ")})` : `[${value.map(pythonOf).join(", ")}]`;
}

/** A list of lists is too long to write out, and is in the picture. */
function givenOf<Case>({ name, args, picture }: Trial<Case>, each: Case): Panel {
  const written = Object.entries(args(each)).map(([parameter, value]) =>
    Array.isArray(value) && Array.isArray(value[0]) ? parameter : pythonOf(value),
  );
  return { text: `${name}(${written.join(", ")})`, picture: picture?.(each) };
}

/** What every failure tells of an outcome: where it broke, and what it printed. */
export function tracesOf(outcome: Outcome): Pick<Failure, "printed" | "line" | "error"> {
  const text = printedBy(outcome);
  return {
    printed: text.length > LONGEST_PRINT ? `${text.slice(0, LONGEST_PRINT)}\n…` : text || undefined,
    line: outcome.error?.line ?? undefined,
    error: outcome.ending === "error" ? outcome.error : undefined,
  };
}

/** The sentence for a function that should have returned something else. */
export function wrongValue(name: string, outcome: Outcome, otherwise: string): string {
  if (outcome.value !== null) return otherwise;
  return printedBy(outcome)
    ? `\`${name}\` prints, but returns nothing. \`print\` only shows a value: hand it back with \`return\`.`
    : `\`${name}\` returns nothing here. Every way through it must end in a \`return\` with a value.`;
}

function failureOf<Case>(trial: Trial<Case>, each: Case, outcome: Outcome): Failure | undefined {
  const { ending, shown } = outcome;
  const isJudged = ending === "returned" || (ending === "error" && trial.mayRaise);
  const fault = isJudged ? trial.judge(each, outcome) : whyNotReturned(outcome, trial.name);
  if (fault === undefined) return undefined;
  if (ending === "missing") return { message: whyNotReturned(outcome, trial.name) };
  return {
    given: givenOf(trial, each),
    expected: trial.expected(each),
    got: ending === "returned" ? { text: shown } : undefined,
    ...tracesOf(outcome),
    ...(typeof fault === "string" ? { message: fault } : fault),
  };
}

interface Tried<Case> {
  readonly outcomes: Outcome[];
  readonly found?: { readonly each: Case; readonly failure: Failure };
}

async function tryCases<Case>(
  program: Program,
  trial: Trial<Case>,
  cases: readonly Case[],
): Promise<Tried<Case>> {
  const { name, keep } = trial;
  const calls = cases.map((each) => ({ name, keep, args: Object.values(trial.args(each)) }));
  const fails = (outcome: Outcome, index: number): Failure | undefined =>
    failureOf(trial, itemAt(cases, index), outcome);
  const outcomes = await program.callAll(calls, (...tried) => fails(...tried) !== undefined);
  const last = outcomes.length - 1;
  const failure = last < 0 ? undefined : fails(itemAt(outcomes, last), last);
  return { outcomes, found: failure && { each: itemAt(cases, last), failure } };
}

/** The failure of the smallest case that can be found, or null if all are right. */
export async function smallestFailure<Case>(
  program: Program,
  trial: Trial<Case>,
): Promise<Failure | null> {
  let { found, outcomes } = await tryCases(program, trial, trial.cases);
  while (found && trial.smaller && !outcomes.some(wasCutOff)) {
    const simpler = await tryCases(program, trial, trial.smaller(found.each));
    if (!simpler.found) break;
    ({ found, outcomes } = simpler);
  }
  return found?.failure ?? null;
}

/** Calls a function `times` on each case. Each outcome must be right, and then all of them together. */
export async function chanceFailure<Case>(
  program: Program,
  trial: Trial<Case>,
  times: number,
  judgeAll: (each: Case, values: unknown[]) => Exclude<Fault, string> | undefined,
): Promise<Failure | null> {
  for (const each of trial.cases) {
    const { found, outcomes } = await tryCases(program, trial, Array<Case>(times).fill(each));
    if (found) return found.failure;
    const values = outcomes.map(({ value }) => value);
    const fault = judgeAll(each, values);
    if (fault) return { given: givenOf(trial, each), expected: trial.expected(each), ...fault };
  }
  return null;
}

/**
 * A right solution fails one judgement at most once in this many times. A course makes fewer than
 * 500 of them, so all together stay below one in a million.
 */
const ODDS = 1e9;

/** Whether luck can explain a count, for a chance from `least` to `most`. This is Chernoff's bound. */
export function isPlausible(count: number, tries: number, least: number, most = least): boolean {
  const share = count / tries;
  const chance = Math.min(Math.max(share, least), most);
  const term = (seen: number, due: number): number =>
    seen === 0 ? 0 : seen * Math.log(seen / due);
  return tries * (term(share, chance) + term(1 - share, 1 - chance)) < Math.log(2 * ODDS);
}

export function countOf<Item>(items: readonly Item[], isCounted: (item: Item) => boolean): number {
  return items.filter(isCounted).length;
}
