// One request to a server, and the checks of its answer.
import * as v from "valibot";
import { printable } from "../../engine/errors.ts";
import type { GameEvent, GameView } from "../../engine/game.ts";
import { parseJson } from "../../engine/json.ts";
import { checkReplay, MOST_MOVES, MOVES } from "../../engine/replay.ts";
import { loadEntry } from "../../games/catalogue.ts";
import type { Entry } from "../../games/entry.ts";
import { NAME } from "../name.ts";
import { ID, PLACING, TIME } from "../result.ts";
import { NO_ANSWER, Obstruction, Refusal } from "./answers.ts";
import type { Transport } from "./client.ts";

/** A view holds no control character, so one from a stranger's server cannot steer a terminal. */
const isPlain = (data: unknown): boolean =>
  !/\\[bfnrtu]|[\p{Cc}\p{Bidi_Control}]/u.test(JSON.stringify(data).replaceAll("\\\\", ""));

const EVENT: v.GenericSchema<unknown, GameEvent> = v.looseObject({ type: v.string() });

const VIEW: v.GenericSchema<unknown, GameView> = v.pipe(
  v.looseObject({
    mode: v.string(),
    rules: v.number(),
    score: v.number(),
    over: v.boolean(),
    events: v.array(EVENT),
  }),
  v.check((view) => isPlain(view)),
);

function isReplay(data: unknown): boolean {
  try {
    checkReplay(data);
    return true;
  } catch {
    return false;
  }
}

/** A finished game also has its replay. */
const GAME = {
  id: ID,
  game: v.string(),
  mode: v.string(),
  rules: v.number(),
  replay: v.optional(v.pipe(v.unknown(), v.check(isReplay))),
};

/** Whether a view has all the fields of its game's own views, and `suppose` gives them back. */
function isViewOf({ game }: Entry, { view, turn }: { view: GameView; turn: number }): boolean {
  try {
    const given: Record<string, unknown> = { ...view };
    const first = game.view(game.start("trial", { mode: view.mode }));
    const rebuilt: Record<string, unknown> = { ...game.view(game.suppose(view, "trial")) };
    // A game ends at the limit of a replay, which its rules know nothing of.
    if (turn >= MOST_MOVES) rebuilt.over = true;
    // A finished game may have null for a text, such as the stone in play.
    const isEmptied = (field: string): boolean =>
      view.over && given[field] === null && typeof Reflect.get(first, field) === "string";
    return Object.entries(first).every(
      ([field, value]) =>
        (typeof given[field] === typeof value || isEmptied(field)) &&
        JSON.stringify(given[field]) === JSON.stringify(rebuilt[field]),
    );
  } catch {
    return false;
  }
}

/** A game that is played move by move against the server, which keeps its seed. */
export const SERVED_GAME = v.object({
  ...GAME,
  turn: v.number(),
  view: VIEW,
  moves: v.pipe(
    MOVES,
    v.check((moves) => isPlain(moves)),
  ),
});

/** A game against the clock, which is played on the player's device from the server's seed. */
export const SEEDED_GAME = v.object({ ...GAME, seed: v.string() });

export const BOARD = v.object({
  entries: v.array(v.object({ ...PLACING.entries, name: NAME, enteredAt: TIME })),
});

const ANSWERS = {
  health: v.object({ ok: v.literal(true) }),
  game: v.union([SERVED_GAME, SEEDED_GAME]),
  servedGame: SERVED_GAME,
  seededGame: SEEDED_GAME,
  placing: PLACING,
  board: BOARD,
  replay: v.unknown(),
};

export type Answers = { [Kind in keyof typeof ANSWERS]: v.InferOutput<(typeof ANSWERS)[Kind]> };

const ERROR = v.object({ error: v.string() });
const LONGEST_SENTENCE = 300;
const NOT_GRIDCADE = "What answers there is not a gridcade server.";

function parsed(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

export async function ask<Kind extends keyof Answers>(
  transport: Transport,
  kind: Kind,
  path: string,
  body?: object,
): Promise<Answers[Kind]> {
  const request = body
    ? {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      }
    : { method: "GET" };
  const { status, data } = await transport
    .fetch(`${transport.url}api/${path}`, request)
    .then(async (response) => ({ status: response.status, data: parsed(await response.text()) }))
    .catch((cause) => Promise.reject(new Refusal(0, NO_ANSWER, { cause })));
  if (status >= 400 && v.is(ERROR, data))
    throw new Refusal(status, printable(data.error.slice(0, LONGEST_SENTENCE)));
  const answer = v.safeParse(ANSWERS[kind], data);
  if (status < 300 && answer.success) {
    const game = v.safeParse(SERVED_GAME, answer.output);
    if (game.success && !isViewOf(await loadEntry(game.output.game), game.output))
      throw new Obstruction(200, NOT_GRIDCADE);
    return answer.output as Answers[Kind];
  }
  // A network's log-in page or a gateway's error goes away, so it is as good as no answer.
  if (status < 400 || status >= 500 || status === 408 || status === 429)
    throw new Refusal(0, status < 400 ? NOT_GRIDCADE : NO_ANSWER);
  // These are what a static host answers.
  if (status === 404 || status === 405) throw new Obstruction(status, NOT_GRIDCADE);
  throw new Obstruction(
    status,
    `Something on the way to the server refused this (HTTP ${status}).`,
  );
}
