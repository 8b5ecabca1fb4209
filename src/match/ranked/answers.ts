// What the server answers. It builds these shapes, and the client checks them.
import type * as v from "valibot";
import type { BOARD, SEEDED_GAME, SERVED_GAME } from "./requests.ts";

/** In seconds: how much longer than its play a game against the clock may take to be handed in. */
export const PAUSE_LIMIT = 30;

export const PERIODS = ["today", "week", "all"] as const;
export type Period = (typeof PERIODS)[number];

/** What a board has a row for: every entry, or the best one of each name. */
export const ROWS_PER = ["entry", "name"] as const;

export interface BoardQuery {
  readonly period: Period;
  readonly per: (typeof ROWS_PER)[number];
  readonly offset: number;
  readonly limit: number;
}

export type ServedGame = v.InferOutput<typeof SERVED_GAME>;
export type SeededGame = v.InferOutput<typeof SEEDED_GAME>;
export type Board = v.InferOutput<typeof BOARD>;

export const NO_ANSWER = "The server does not answer.";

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
