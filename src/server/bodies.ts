import type { IncomingMessage } from "node:http";
import * as v from "valibot";
import { ValueError } from "../engine/errors.ts";
import { decodeText } from "../engine/files.ts";
import { parseJson } from "../engine/json.ts";
import { MOST_MOVES, REPLAY_SIZE } from "../engine/replay.ts";
import { PERIODS, Refusal, ROWS_PER } from "../match/ranked/answers.ts";
import { checkName } from "../match/typed-name.ts";
import type { Reserve } from "./memory-limit.ts";

export const SMALL_BODY = 16 * 1024;
const REPLAY_BODY = REPLAY_SIZE.mebibytes * 2 ** 20 + SMALL_BODY;
/** A real body has about 15 fields. A million would fit in 8 MiB, and take 200 MB to parse. */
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

export const NEW_GAME = v.object({ game: text("game"), mode: v.optional(text("mode")) });
export const MOVE = v.object({
  turn: v.pipe(v.number(NOT_A_TURN), v.integer(NOT_A_TURN), v.minValue(0, NOT_A_TURN)),
  move: text("move"),
});
export const SCORE = v.object({
  name: v.pipe(text("name"), v.transform(checkName)),
  rename: v.optional(v.boolean('"rename" must be true or false.')),
});
export type ScoreBody = v.InferOutput<typeof SCORE>;
export const HAND_IN = v.object({ replay: v.unknown() });
export const SCORE_WITH_REPLAY = v.object({ ...SCORE.entries, replay: v.optional(v.unknown()) });
export const PAGE = v.object({
  period: v.optional(v.picklist(PERIODS, '"period" must be today, week or all.'), "all"),
  per: v.optional(v.picklist(ROWS_PER, '"per" must be entry or name.'), "entry"),
  offset: v.optional(count("offset", 0, 10_000_000), "0"),
  limit: v.optional(count("limit", 1, 100), "20"),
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

export function tooLarge(limit: number): Refusal {
  const name = limit === SMALL_BODY ? "16 KiB" : `a replay of ${REPLAY_SIZE.mebibytes} MiB`;
  return new Refusal(413, `The body is too large: the limit is ${name}.`);
}

/**
 * Reads a body into one buffer of its own, which can be moved to a worker without a copy. With
 * `reserve`, which throws if there is no room, it may be as long as a replay.
 */
export async function readBody(
  request: IncomingMessage,
  reserve?: Reserve,
): Promise<Buffer<ArrayBuffer>> {
  const limit = reserve ? REPLAY_BODY : SMALL_BODY;
  function allocate(bytes: number): Buffer<ArrayBuffer> {
    if (bytes > limit) throw tooLarge(limit);
    if (bytes > SMALL_BODY) reserve?.(bytes);
    return Buffer.allocUnsafeSlow(bytes);
  }
  let body = allocate(Number(request.headers["content-length"] ?? SMALL_BODY));
  let length = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      if (length + chunk.length > body.length) {
        const start = body;
        body = allocate(Math.max(limit, length + chunk.length));
        start.copy(body);
      }
      length += chunk.copy(body, length);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(400, "The body was cut short.");
  }
  return body.subarray(0, length);
}

export function parseBody<Fields>(
  schema: v.GenericSchema<unknown, Fields>,
  body: Uint8Array,
): Fields {
  const json = decodeText(body);
  // Counted before parsing builds them. Marks inside strings count too, as real bodies have few.
  if (hasMoreThan(MOST_FIELDS, /[[{]|"\s*:/g, json))
    throw new ValueError("The body has too many fields, lists and objects: the limit is 1,000.");
  if (hasMoreThan(MOST_MOVES + MOST_FIELDS, /,/g, json))
    throw new ValueError("The body has too many values: the limit is 1,000,000 moves.");
  try {
    return checkFields(schema, parseJson(json, "The body"));
  } catch (error) {
    throw error instanceof SyntaxError ? new ValueError("The body is not valid JSON.") : error;
  }
}
