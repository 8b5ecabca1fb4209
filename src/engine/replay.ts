import type { GameOptions } from "./game.ts";

/** A game that reaches this many recorded moves ends there. */
export const MOST_MOVES = 1_000_000;

/** The options of any game, as data. */
export type Options = GameOptions & Readonly<Record<string, unknown>>;

/** A whole game: playing these moves from this seed and these options gives this score. */
export interface Replay {
  readonly format: "gridcade-replay";
  readonly version: 1;
  readonly game: string;
  readonly rules: number;
  readonly seed: string;
  readonly options: Options & { readonly mode: string };
  readonly moves: readonly string[];
  readonly score: number;
}
