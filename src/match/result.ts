import * as v from "valibot";
import type { Format } from "../engine/format.ts";
import { DATE } from "./daily.ts";
import { NAME } from "./name.ts";
import { PRACTICE, type Practice } from "./practice.ts";
import { TIME } from "./save.ts";

/** A finished game without its moves, which are in the replay of the same id. */
export interface Result {
  readonly id: string;
  readonly game: string;
  readonly mode: string;
  readonly score: number;
  /** What it is ranked by: its score or its time in frames; null if it has no rank. */
  readonly figure: number | null;
  readonly startedAt: number;
  readonly finishedAt: number;
  readonly name: string | null;
  readonly daily: string | null;
  readonly practice: Practice | null;
}

/** An id names files, so it is kept to what is safe on every system. */
export const ID = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

export const RESULT_FIELDS = v.object({
  id: ID,
  game: v.string(),
  mode: v.string(),
  score: v.number(),
  figure: v.nullable(v.number()),
  startedAt: TIME,
  finishedAt: TIME,
  name: v.nullable(NAME),
  daily: v.nullable(DATE),
  practice: PRACTICE,
});

export const RESULT: Format<Result> = {
  name: "gridcade-result",
  version: 1,
  noun: "result",
  schema: RESULT_FIELDS,
};

/** Whether a game has a place in the records. */
export function counts(result: Result): result is Result & { readonly figure: number } {
  return result.practice === null && result.figure !== null;
}
