import * as v from "valibot";
import { type Format, parseDocument } from "../engine/format.ts";
import type { GameView } from "../engine/game.ts";
import { infoOf, modeOf } from "../games/catalogue.ts";
import type { Entry, Mode } from "../games/entry.ts";
import { RIVALS } from "../games/tag/rivals.ts";
import { DATE } from "./daily.ts";
import { NAME } from "./name.ts";
import { PRACTICE } from "./practice.ts";

/** An id names files, so it is kept to what is safe on every system. */
export const ID = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

/** A result's id begins with this much of its game's. */
export const HALF_AN_ID = 16;

/** The range of a JavaScript date, from 1970 on. */
export const TIME = v.pipe(v.number(), v.minValue(0), v.maxValue(8.6e15));

/** A game's place on a leaderboard. */
export const PLACING = v.object({
  rank: v.number(),
  score: v.number(),
  replayId: ID,
  frames: v.optional(v.number()),
  lines: v.optional(v.number()),
});

const HIGH_SCORE = v.object({ figure: v.number(), name: v.nullable(NAME) });

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

/** What it took to solve a puzzle. */
export const EFFORT = v.object({ tries: COUNT, hints: COUNT });
export type Effort = v.InferOutput<typeof EFFORT>;

/** Who plays a game for two: a host, who is always a person, and a guest. */
export const SEATING = v.object({
  /** The guest. */
  rival: v.picklist(["friend", ...RIVALS]),
  /** The host's seat. */
  seat: v.picklist([0, 1]),
  /** The games that the host and the guest had won before this one, in a run of rematches. */
  tally: v.tuple([COUNT, COUNT]),
});
export type Seating = v.InferOutput<typeof SEATING>;

export const RESULT_FIELDS = v.object({
  id: ID,
  game: v.string(),
  mode: v.string(),
  score: v.number(),
  /** What it is ranked by: its score or its time in frames; null if it has no rank. */
  figure: v.nullable(v.number()),
  startedAt: TIME,
  finishedAt: TIME,
  name: v.nullable(NAME),
  daily: v.nullable(DATE),
  practice: PRACTICE,
  /** A friend's figure. */
  beat: v.optional(v.number()),
  /** The high score before this game. Version 1.0 did not keep it. */
  best: v.optional(v.nullable(HIGH_SCORE)),
  /** For a solved puzzle: its step of the ladder, if it is one, and the tries and hints that it took. */
  puzzle: v.optional(
    v.object({ step: v.optional(COUNT), isDrawn: v.optional(v.boolean()), ...EFFORT.entries }),
  ),
  seating: v.optional(SEATING),
  /** Its `practice` says only `option`, since version 1.0 would take a new reason for damage. */
  hasHeadStart: v.optional(v.boolean()),
  /** Whether the player ended it before the rules did. */
  isStopped: v.optional(v.boolean()),
  /** How far a ranked game has come on its way to the leaderboard. */
  ranked: v.optional(
    v.object({
      server: v.string(),
      id: ID,
      isHandedIn: v.boolean(),
      placing: v.optional(PLACING),
      refusal: v.optional(v.pipe(v.string(), v.regex(/^\P{Cc}*$/u))),
    }),
  ),
});

/** A finished game without its moves, which are in the replay of the same id. */
export type Result = Readonly<v.InferOutput<typeof RESULT_FIELDS>>;
export type Placing = v.InferOutput<typeof PLACING>;
export type HighScore = v.InferOutput<typeof HIGH_SCORE>;

export const RESULT: Format<Result> = {
  name: "gridcade-result",
  version: 1,
  noun: "result",
  schema: RESULT_FIELDS,
};

export function modeOfResult({ game, mode }: Result): Mode {
  return modeOf(infoOf(game), mode);
}

/** @throws ValueError if it is damaged, or of a game or mode that this version lacks. */
export function parseResult(text: string): Result {
  const result = parseDocument(RESULT, text);
  modeOfResult(result);
  return result;
}

/** Whether a game has a place in the records. */
export function counts(result: Result): result is Result & { readonly figure: number } {
  return result.practice === null && result.figure !== null;
}

/** What a finished game is ranked by: its score, or its time in frames. Null if it has no rank. */
export function figureOf(entry: Entry, mode: Mode, view: GameView): number | null {
  if (mode.rankedBy === "nothing") return null;
  return mode.rankedBy === "score" ? view.score : (entry.finishTime?.(view) ?? null);
}

/** Only a strictly better figure takes a place. */
export function beats(mode: Mode, figure: number, other: number): boolean {
  return mode.rankedBy === "time" ? figure < other : figure > other;
}

/** Whether a game set a new high score when it was played. */
export function isRecord(result: Result): boolean {
  const { best } = result;
  if (best === undefined || !counts(result)) return false;
  return best ? beats(modeOfResult(result), result.figure, best.figure) : result.figure > 0;
}

/** Whether a result has a place to show a name: a table that starts with a preset, or a leaderboard. */
export function canBeNamed(result: Result): boolean {
  return isForBoard(result) || (counts(result) && modeOfResult(result).presetScore !== undefined);
}

export function isForBoard({ ranked, figure }: Result): boolean {
  return ranked !== undefined && ranked.refusal === undefined && figure !== null;
}
