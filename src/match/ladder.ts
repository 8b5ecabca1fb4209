// The solved steps of each puzzle's ladder. They are kept apart from the records, which can be cleared.
import * as v from "valibot";
import type { Format } from "../engine/format.ts";
import { LADDER_STEPS } from "../games/puzzle.ts";
import { Records } from "./records.ts";
import { EFFORT, type Effort, type Result } from "./result.ts";
import { puzzleStars } from "./stars.ts";
import { changeNote, type Environment, readNote } from "./store.ts";

/** The best solve of each step, by "GAME STEP". */
export const STEPS_FIELD = v.record(v.string(), EFFORT);
type Steps = v.InferOutput<typeof STEPS_FIELD>;

const LADDERS: Format<{ steps: Steps }> = {
  name: "gridcade-ladders",
  version: 1,
  noun: "list of solved steps",
  schema: v.object({ steps: STEPS_FIELD }),
};

export interface Ladder {
  readonly solved: ReadonlyMap<number, Effort>;
  /** The first step that is not solved, or the last once all are. */
  readonly next: number;
}

/** A step that was taken over from a replay was not the player's own work. */
export function stepsOfResult({ game, puzzle, practice }: Result): Steps {
  if (!puzzle?.step || practice) return {};
  return { [`${game} ${puzzle.step}`]: { tries: puzzle.tries, hints: puzzle.hints } };
}

const isBetter = (one: Effort, other: Effort): boolean =>
  (puzzleStars(other) - puzzleStars(one) || one.hints - other.hints || one.tries - other.tries) < 0;

function merged(all: readonly Steps[]): Steps {
  const steps: Steps = {};
  for (const [step, effort] of all.flatMap(Object.entries<Effort>))
    if (!steps[step] || isBetter(effort, steps[step])) steps[step] = effort;
  return steps;
}

/** A list that is missing or damaged is built from the results. */
export async function solvedSteps(environment: Environment): Promise<Steps> {
  const stored = await readNote(environment.store, LADDERS);
  return stored?.steps ?? merged((await new Records(environment).results()).map(stepsOfResult));
}

export async function addSteps(environment: Environment, added: readonly Steps[]): Promise<void> {
  const steps = merged([await solvedSteps(environment), ...added]);
  if (Object.keys(steps).length === 0) return;
  await changeNote(environment.store, LADDERS, (stored) => ({
    steps: merged([stored?.steps ?? {}, steps]),
  }));
}

export function ladderIn(steps: Steps, game: string): Ladder {
  const solved = new Map<number, Effort>();
  let next = LADDER_STEPS;
  for (let step = 1; step <= LADDER_STEPS; step++) {
    const effort = steps[`${game} ${step}`];
    if (effort) solved.set(step, effort);
    else next = Math.min(next, step);
  }
  return { solved, next };
}
