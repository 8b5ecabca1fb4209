import * as v from "valibot";
import { ValueError } from "../engine/errors.ts";
import { decodeText } from "../engine/files.ts";
import { parseJson } from "../engine/json.ts";
import { MOST_MOVES } from "../engine/replay.ts";
import { checkName } from "../match/name.ts";
import { PERIODS } from "../match/ranked/answers.ts";

const LONGEST_PAGE = 100;
/** A hand-in has about fifteen. A million, which fit in its size, take a second and 200 MB to parse. */
const MOST_FIELDS = 1_000;

const text = (name: string): v.GenericSchema<string> => v.string(`"${name}" must be a text.`);

function count(name: string, least: number, most: number): v.GenericSchema<string, number> {
  const message = `"${name}" must be a whole number from ${least} to ${most}.`;
  return v.pipe(
    v.string(),
    v.digits(message),
    v.transform(Number),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

const NOT_A_TURN = '"turn" must be a whole number, from 0.';

/** `checkName` throws its own sentence. */
const NAME = v.pipe(text("name"), v.transform(checkName));
export const NEW_GAME = v.object({ game: text("game"), mode: v.optional(text("mode")) });
export const MOVE = v.object({
  turn: v.pipe(v.number(NOT_A_TURN), v.integer(NOT_A_TURN), v.minValue(0, NOT_A_TURN)),
  move: text("move"),
});
export const SCORE = v.object({
  name: NAME,
  rename: v.optional(v.boolean('"rename" must be true or false.')),
});
export type ScoreBody = v.InferOutput<typeof SCORE>;
export const PAGE = v.object({
  period: v.optional(v.picklist(PERIODS, '"period" must be today, week or all.'), "all"),
  offset: v.optional(count("offset", 0, 10_000_000), "0"),
  limit: v.optional(count("limit", 1, LONGEST_PAGE), "20"),
});

/** @throws ValueError for the first field that is missing or wrong. */
export function checkFields<Fields>(
  schema: v.GenericSchema<unknown, Fields>,
  data: unknown,
): Fields {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  if (issue.type !== "object") throw new ValueError(issue.message);
  throw new ValueError(
    issue.path ? `"${v.getDotPath(issue)}" is missing.` : "The body must be a JSON object.",
  );
}

function hasMoreThan(most: number, mark: RegExp, json: string): boolean {
  let count = 0;
  while (count <= most && mark.test(json)) count++;
  return count > most;
}

/** Refuses, before it is built, what no request needs. Marks inside texts count too, as few are there. */
function checkCounts(json: string): void {
  if (hasMoreThan(MOST_FIELDS, /[[{]|"\s*:/g, json))
    throw new ValueError("The body has too many fields, lists and objects: the limit is 1,000.");
  if (hasMoreThan(MOST_MOVES + MOST_FIELDS, /,/g, json))
    throw new ValueError("The body has too many values: the limit is 1,000,000 moves.");
}

export function parseBody<Fields>(
  schema: v.GenericSchema<unknown, Fields>,
  body: Uint8Array,
): Fields {
  const json = decodeText(body);
  checkCounts(json);
  let data: unknown;
  try {
    data = parseJson(json, "The body");
  } catch (error) {
    if (error instanceof ValueError) throw error;
    throw new ValueError("The body is not valid JSON.");
  }
  return checkFields(schema, data);
}
