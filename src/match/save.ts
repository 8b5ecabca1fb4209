// A game in progress is a header and then a line for each turn, so saving is one small append.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { ValueError } from "../engine/errors.ts";
import { type Format, parseDocument, writeDocument } from "../engine/format.ts";
import { parseJson } from "../engine/json.ts";
import { MOVES, SETUP_FIELDS, type Setup } from "../engine/replay.ts";
import { infoOf, modeOf } from "../games/catalogue.ts";
import { DATE } from "./daily.ts";
import type { LogEntry } from "./local-match.ts";
import { PRACTICE, type Practice } from "./practice.ts";
import { type Effort, ID, SEATING, type Seating, TIME } from "./result.ts";

export interface SaveHeader extends Setup {
  readonly startedAt: number;
  readonly daily: string | null;
  readonly practice: Practice | null;
  /** A friend's score, or time in frames. */
  readonly beat?: number;
  readonly seating?: Seating;
  /** The game's id on the server that ranks it. */
  readonly ranked?: string;
  /** That server's address. Version 1.0 did not keep it here. */
  readonly server?: string;
}

/** `left` marks a game that gave way to a new one. Any later line takes the mark off. */
export type SaveLine = LogEntry | "hint" | "left";

/** One copy of a game in progress. Each tab that opens the game takes a copy, under a new key. */
export interface Save {
  readonly key: string;
  readonly header: SaveHeader;
  readonly lines: readonly SaveLine[];
  /** When it was last opened or played. The latest save is the one to go on with. */
  readonly playedAt: number;
}

const HEADER: Format<SaveHeader & { readonly openedAt: number }> = {
  name: "gridcade-save",
  version: 3,
  noun: "saved game",
  schema: v.object({
    ...SETUP_FIELDS,
    startedAt: TIME,
    openedAt: TIME,
    daily: v.nullable(DATE),
    practice: PRACTICE,
    beat: v.optional(v.number()),
    seating: v.optional(SEATING),
    ranked: v.optional(ID),
    server: v.optional(v.string()),
  }),
};

/** A number is the time of the line that follows it. */
const LINE = v.union([MOVES, v.picklist(["undo", "again", "hint", "stop", "left"]), TIME]);

/** The line break comes first, so that a line that was torn never runs into the next. */
export function writeLine(line: SaveLine | number): string {
  return `\n${JSON.stringify(line)}`;
}

export function writeSave({ header, lines, playedAt }: Save): string {
  return writeDocument(HEADER, { ...header, openedAt: playedAt }) + lines.map(writeLine).join("");
}

function parseLine(text: string): SaveLine | number | undefined {
  try {
    return v.parse(LINE, parseJson(text));
  } catch {
    return undefined;
  }
}

/** A torn last line is dropped. @throws ValueError for any other damage. */
export function parseSave(text: string, key: string): Save {
  const [first = "", ...rest] = text.trim().split("\n");
  const { openedAt, ...header } = parseDocument(HEADER, first);
  modeOf(infoOf(header.game), header.options.mode);
  const lines = rest.map(parseLine);
  const torn = lines.indexOf(undefined);
  if (torn >= 0 && lines.slice(torn + 1).some((line) => line !== "left")) {
    throw new ValueError(`This saved game is damaged in line ${torn + 2}.`);
  }
  return {
    key,
    header,
    lines: lines.filter((line) => line !== undefined && typeof line !== "number"),
    playedAt: lines
      .filter((line) => typeof line === "number")
      .reduce((a, b) => Math.max(a, b), openedAt),
  };
}

export function idFrom(...facts: unknown[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(facts)))).slice(0, 32);
}

/** A game's id follows from how it began, so it is the same in every copy, on every device. */
export function idOf({ game, seed, startedAt, ranked }: SaveHeader): string {
  return ranked ?? idFrom(game, seed, startedAt);
}

/** Whether the seed and the moves are on the server. The save then has an empty list for each turn. */
export function isServed({ ranked, seed }: SaveHeader): boolean {
  return ranked !== undefined && seed === "";
}

export function playedLines({ lines }: Save): SaveLine[] {
  return lines.filter((line) => line !== "left");
}

export function logOf({ lines }: Save): LogEntry[] {
  return lines.filter((line) => line !== "hint" && line !== "left");
}

/** Whether `later` has all that `earlier` has, which is then no longer needed. */
export function continues(later: Save, earlier: Save): boolean {
  const played = (save: Save): string => playedLines(save).map(writeLine).join("");
  if (idOf(later.header) !== idOf(earlier.header)) return false;
  return isServed(later.header) || played(later).startsWith(played(earlier));
}

/** Time alone is no progress, so a game that is restarted twice by mistake hides nothing. */
export function hasProgress(save: Save): boolean {
  const { clock, isPuzzle } = infoOf(save.header.game);
  const isPlay = (moves: readonly string[]): boolean =>
    isServed(save.header) || moves.some((move) => !clock?.framesOf(move));
  return save.lines.some((line) =>
    typeof line === "string" ? isPuzzle && line === "hint" : isPlay(line),
  );
}

/** Going back begins a new try at a puzzle, however many moves are taken back in a row. */
export function effortOf(save: Save): Effort {
  const isBack = (entry?: LogEntry): boolean => typeof entry === "string";
  const returns = logOf(save).filter((entry, at, log) => isBack(entry) && !isBack(log[at - 1]));
  return { tries: 1 + returns.length, hints: save.lines.filter((line) => line === "hint").length };
}

export function isLeft({ lines }: Save): boolean {
  return lines.at(-1) === "left";
}

export function practiceOf({ header, lines }: Save): Practice | null {
  // Help is a part of solving a puzzle.
  if (infoOf(header.game).isPuzzle) return header.practice;
  return header.practice ?? lines.find((line) => line === "undo" || line === "hint") ?? null;
}

/** Whether the player chose the seed, and so can ask for this game by it. */
export function isSeeded({ practice }: Pick<SaveHeader, "practice">): boolean {
  return practice === "seed" || practice === "takeover";
}

/** Games in one slot answer the same request, so only the latest of them is gone on with. */
export function slotOf(header: SaveHeader): string {
  const options = Object.entries(header.options).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify([
    header.game,
    header.rules,
    options,
    header.daily,
    isSeeded(header) && [header.practice, header.seed],
    header.ranked !== undefined,
    header.seating?.rival,
  ]);
}

export function newSave(header: SaveHeader, lines: SaveLine[] = []): Save {
  return { key: "", header, lines, playedAt: 0 };
}
