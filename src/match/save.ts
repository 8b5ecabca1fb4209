// A game in progress is a header and then a line for each turn, so saving is one small append.
import * as v from "valibot";
import { ValueError } from "../engine/errors.ts";
import { type Format, parseDocument, writeDocument } from "../engine/format.ts";
import { parseJson } from "../engine/json.ts";
import { MOVES, SETUP_FIELDS, type Setup } from "../engine/replay.ts";
import { entryOf } from "../games/catalogue.ts";
import { DATE } from "./daily.ts";
import type { Deed } from "./local-match.ts";
import { PRACTICE, type Practice } from "./practice.ts";

export interface SaveHeader extends Setup {
  readonly startedAt: number;
  /** When it was last opened. The latest save is the one to go on with. */
  readonly openedAt: number;
  readonly daily: string | null;
  readonly practice: Practice | null;
  /** The id on the server that gave the seed. Only ranked play goes on with such a game. */
  readonly ranked?: string;
}

/** `left` marks a game that gave way to a new one. Any later line takes the mark off. */
export type SaveLine = Deed | "hint" | "left";

export interface Save {
  readonly id: string;
  readonly header: SaveHeader;
  readonly lines: readonly SaveLine[];
}

/** The range of a JavaScript date, from 1970 on. */
export const TIME = v.pipe(v.number(), v.minValue(0), v.maxValue(8.6e15));

const HEADER: Format<SaveHeader> = {
  name: "gridcade-save",
  version: 1,
  noun: "saved game",
  schema: v.object({
    ...SETUP_FIELDS,
    startedAt: TIME,
    openedAt: TIME,
    daily: v.nullable(DATE),
    practice: PRACTICE,
    ranked: v.optional(v.string()),
  }),
};

const LINE = v.union([MOVES, v.picklist(["undo", "hint", "left"])]);

/** The line break comes first, so that a line that was torn never runs into the next. */
export function writeLine(line: SaveLine): string {
  return `\n${JSON.stringify(line)}`;
}

export function writeSave({ header, lines }: Save): string {
  return writeDocument(HEADER, header) + lines.map(writeLine).join("");
}

function parseLine(text: string): SaveLine | undefined {
  try {
    return v.parse(LINE, parseJson(text));
  } catch {
    return undefined;
  }
}

/** A torn last line is dropped. @throws ValueError for any other damage. */
export function parseSave(text: string, id: string): Save {
  const [first = "", ...rest] = text.trim().split("\n");
  const header = parseDocument(HEADER, first);
  entryOf(header.game);
  const lines = rest.map(parseLine);
  const torn = lines.indexOf(undefined);
  if (torn >= 0 && lines.slice(torn + 1).some((line) => line !== "left")) {
    throw new ValueError(`This saved game is damaged in line ${torn + 2}.`);
  }
  return { id, header, lines: lines.filter((line) => line !== undefined) };
}

export function playedLines({ lines }: Save): SaveLine[] {
  return lines.filter((line) => line !== "left");
}

export function deedsOf({ lines }: Save): Deed[] {
  return lines.filter((line) => line !== "hint" && line !== "left");
}

export function isLeft({ lines }: Save): boolean {
  return lines.at(-1) === "left";
}

export function isHelp(line: SaveLine): line is "undo" | "hint" {
  return line === "undo" || line === "hint";
}

export function practiceOf({ header, lines }: Save): Practice | null {
  return header.practice ?? lines.find(isHelp) ?? null;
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
    isSeeded(header) && header.seed,
    header.ranked !== undefined,
  ]);
}
