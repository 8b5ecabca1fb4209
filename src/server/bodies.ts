import * as v from "valibot";
import { decodeText } from "../engine/decode-text.ts";
import { ValueError } from "../engine/errors.ts";
import { checkName } from "../match/name.ts";
import { PERIODS } from "../ranked/answers.ts";

const LONGEST_PAGE = 100;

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
export const SIGNATURE = v.pipe(text("name"), v.transform(checkName));
export const NEW_GAME = v.object({ game: text("game"), mode: v.optional(text("mode")) });
export const MOVE = v.object({
  turn: v.pipe(v.number(NOT_A_TURN), v.integer(NOT_A_TURN), v.minValue(0, NOT_A_TURN)),
  move: text("move"),
});
export const SCORE = v.object({ name: SIGNATURE });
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

export function parseBody<Fields>(
  schema: v.GenericSchema<unknown, Fields>,
  body: Uint8Array,
): Fields {
  let data: unknown;
  try {
    data = JSON.parse(decodeText(body));
  } catch {
    throw new ValueError("The body is not valid JSON.");
  }
  return checkFields(schema, data);
}
