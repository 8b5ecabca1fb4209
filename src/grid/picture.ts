import { Draft } from "./draft.ts";
import { faultAt } from "./errors.ts";
import type { Source } from "./reading.ts";
import { NUMBERS_NOTE, type Rows, withoutNumbers } from "./row-numbers.ts";
import { inkOf, linesOf, type Span } from "./text-lines.ts";

const SIDE = /[|│┃║]/;
const NOT_BORDER = /[^-+=_\u2500-\u257f]/;

function isBorder(text: string, { start, end }: Span): boolean {
  return !SIDE.test(text.charAt(start)) && !NOT_BORDER.test(text.slice(start, end));
}

/** A picture is framed if its first line that could not be a border starts with a side. */
function isFramed({ text, from }: Source): boolean {
  for (const line of linesOf(text, from)) {
    const ink = inkOf(text, line);
    if (!isBorder(text, ink)) return /^(?:\d+[:.)]? *)?[|│┃║]/.test(text.slice(ink.start, ink.end));
  }
  return false;
}

function framedLines({ text, from }: Source): Rows {
  return function* lines(): Generator<Span> {
    for (const line of linesOf(text, from)) if (!isBorder(text, inkOf(text, line))) yield line;
  };
}

function insideFrame(text: string, line: Span): Span {
  const ink = inkOf(text, line);
  if (!SIDE.test(text.charAt(ink.start))) {
    throw faultAt(text, ink.start, "the frame's left side is missing");
  }
  if (ink.end - ink.start < 2 || !SIDE.test(text.charAt(ink.end - 1))) {
    throw faultAt(text, ink.end, "the frame's right side is missing");
  }
  return { start: ink.start + 1, end: ink.end - 1 };
}

/** Blank lines around a picture are dropped, unless they are spaces as wide as it is. */
function bareLines({ text, from }: Source): Rows {
  const ink = inkOf(text, { start: from, end: text.length });
  const isInside = ({ start, end }: Span): boolean => end > ink.start && start < ink.end;
  let width = 1;
  for (const line of linesOf(text, from)) {
    if (ink.start === ink.end || isInside(line)) width = Math.max(width, line.end - line.start);
  }
  return function* lines(): Generator<Span> {
    for (const line of linesOf(text, from)) {
      if (isInside(line) || line.end - line.start === width) yield line;
    }
  };
}

/** Reads a grid drawn in characters: plain, spaced or framed. */
export function readPicture(source: Source): Draft {
  const { text } = source;
  const draft = new Draft(text);
  const hasFrame = isFramed(source);
  const lines = hasFrame ? framedLines(source) : bareLines(source);
  const unnumbered = withoutNumbers(source, lines, true);
  if (unnumbered) draft.notes.push(NUMBERS_NOTE);
  for (const line of (unnumbered ?? lines)()) {
    const row = hasFrame ? insideFrame(text, line) : line;
    const ink = inkOf(text, row);
    // Around the marks, a tab is a blank too.
    for (let at = row.start; at < row.end; at++) {
      draft.add(at < ink.start || at >= ink.end ? " " : text.charAt(at), at);
    }
    draft.endRow(row.end, !hasFrame);
  }
  return draft;
}
