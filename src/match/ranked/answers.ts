// What the server answers. It builds these shapes, and the client checks them.
import * as v from "valibot";
import type { GameEvent, GameView } from "../../engine/game.ts";
import { checkReplay, MOVES } from "../../engine/replay.ts";
import type { Entry } from "../../games/entry.ts";
import { NAME } from "../name.ts";
import { ID, PLACING, TIME } from "../result.ts";

/** In seconds: how much longer than its play a game against the clock may take to be handed in. */
export const PAUSE_LIMIT = 30;

export const PERIODS = ["today", "week", "all"] as const;
export type Period = (typeof PERIODS)[number];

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
export function isViewOf({ game }: Entry, view: GameView): boolean {
  try {
    const given: Record<string, unknown> = { ...view };
    const first = game.view(game.start("trial", { mode: view.mode }));
    const rebuilt: Record<string, unknown> = { ...game.view(game.suppose(view, "trial")) };
    return Object.entries(first).every(
      ([field, value]) =>
        typeof given[field] === typeof value &&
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

export type ServedGame = v.InferOutput<typeof SERVED_GAME>;
export type SeededGame = v.InferOutput<typeof SEEDED_GAME>;
export type Board = v.InferOutput<typeof BOARD>;

/** A request that the server turns down, or that gets no answer, which has the status 0. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly status: number;

  constructor(status: number, sentence: string, options?: ErrorOptions) {
    super(sentence, options);
    this.status = status;
  }

  /** Whether the same request may well succeed in a moment. */
  get isTransient(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 502;
  }
}

/** A refusal by something on the way, such as a proxy, which says nothing about the game. */
export class Obstruction extends Refusal {}
