// The rules as a service for Python: one line of JSON in, one out. It keeps nothing between lines,
// because a state travels as JSON text, which the caller holds and never reads.
import * as v from "valibot";
import { IllegalMoveError, noSuch, ValueError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import * as all from "./all.ts";

const GAMES = new Map<string, object>(Object.values(all).map((game) => [game.id, game]));

/** The functions that take no state, and those that give one. Any other takes a state first. */
const TAKE_NO_STATE = ["start", "suppose"];
const GIVE_A_STATE = ["start", "suppose", "play"];

const Request = v.object({
  game: v.optional(v.string()),
  call: v.string(),
  args: v.optional(v.array(v.unknown()), []),
});

export type Request = v.InferOutput<typeof Request>;

export function gameWithId(id = ""): Game {
  const game = GAMES.get(id);
  if (!game) throw new ValueError(noSuch("game", id, [...GAMES.keys()]));
  return game as Game;
}

export function stateFrom(text: unknown): unknown {
  return typeof text === "string" ? JSON.parse(text) : undefined;
}

/** `{ call: "games" }` lists the ids. Any other call is a function of `game`, such as `placements`. */
export function callRules({ game: id, call, args }: Request): unknown {
  if (call === "games") return [...GAMES.keys()];
  const game = gameWithId(id);
  const method: unknown = Object.hasOwn(game, call) && Reflect.get(game, call);
  if (typeof method !== "function") throw new ValueError(`The game ${id} has no ${call}.`);
  const [first, ...rest] = args;
  const result: unknown = method(TAKE_NO_STATE.includes(call) ? first : stateFrom(first), ...rest);
  return GIVE_A_STATE.includes(call) ? JSON.stringify(result) : result;
}

/** Answers `{ game, call, args }` with `{ result }` or `{ error: { name, message } }`. Never throws. */
export function answerLine(line: string, answer = callRules): string {
  try {
    return JSON.stringify({ result: answer(v.parse(Request, JSON.parse(line))) });
  } catch (error) {
    const isForeseen = error instanceof ValueError || error instanceof IllegalMoveError;
    // What else can go wrong comes of a view or a request that was made by hand.
    const { name, message } = isForeseen
      ? error
      : new ValueError(`The rules cannot use what they were given (${String(error)}).`);
    return JSON.stringify({ error: { name, message } });
  }
}
