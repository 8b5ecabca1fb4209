import * as v from "valibot";
import { ValueError } from "./errors.ts";
import type { SizeLimit } from "./files.ts";
import { checkDocument, type Format, parseDocument } from "./format.ts";
import type { GameOptions } from "./game.ts";

export const MOST_MOVES = 1_000_000;
export const REPLAY_SIZE: SizeLimit = { what: "a replay", mebibytes: 8 };

/** The options of any game, as data. */
export type Options = GameOptions & Readonly<Record<string, unknown>>;

/** All that a game starts from. */
export interface Setup {
  readonly game: string;
  readonly rules: number;
  readonly seed: string;
  readonly options: Options;
}

/** A whole game: playing these moves from this setup gives this score. */
export interface Replay extends Setup {
  readonly format: "gridcade-replay";
  readonly version: 1;
  readonly moves: readonly string[];
  readonly score: number;
}

/** Only the shape is checked here. The game itself judges the seed and the options. */
export const SETUP_FIELDS = {
  game: v.string(),
  rules: v.number(),
  seed: v.string(),
  options: v.optional(
    v.custom<Options>(
      (value) => typeof value === "object" && value !== null && !Array.isArray(value),
    ),
    {},
  ),
};

/** Checked in one pass, since a schema for each of a million moves would take too long. */
export const MOVES = v.custom<readonly string[]>(
  (moves) => Array.isArray(moves) && moves.every((move) => typeof move === "string"),
);

const REPLAY: Format<Replay> = {
  name: "gridcade-replay",
  version: 1,
  noun: "replay",
  schema: v.object({
    format: v.literal("gridcade-replay"),
    version: v.literal(1),
    ...SETUP_FIELDS,
    moves: MOVES,
    score: v.number(),
  }),
};

export function replayOf(
  { game, rules, seed, options }: Setup,
  moves: readonly string[],
  score: number,
): Replay {
  return { format: "gridcade-replay", version: 1, game, rules, seed, options, moves, score };
}

function withinLimit(replay: Replay): Replay {
  if (replay.moves.length <= MOST_MOVES) return replay;
  throw new ValueError("This replay is too long: the limit is 1,000,000 moves.");
}

/** A replay from a file's text. Its moves are not played yet. @throws ValueError with the cause. */
export function parseReplay(text: string): Replay {
  return withinLimit(parseDocument(REPLAY, text));
}

/** The same, for a replay that came inside other JSON. */
export function checkReplay(data: unknown): Replay {
  return withinLimit(checkDocument(REPLAY, data));
}

export function writeReplay(replay: Replay): string {
  return `${JSON.stringify(replay)}\n`;
}
