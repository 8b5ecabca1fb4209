import { Draft } from "./draft.ts";
import { faultAt } from "./errors.ts";
import type { Source } from "./reading.ts";
import { NUMBERS_NOTE, type Rows, withoutNumbers } from "./row-numbers.ts";
import { linesOf, type Span, trimmed } from "./text-lines.ts";

const SIDE = /[|│┃║]/;
const NOT_BORDER = /[^-+=_\u2500-\u257f]/;

function isBorder(text: string, { start, end }: Span): boolean {
  return !SIDE.test(text.charAt(start)) && !NOT_BORDER.test(text.slice(start, end));
}

/** A picture is framed if its first line that could not be a border starts with a side. */
function isFramed({ text, from }: Source): boolean {
  for (const line of linesOf(text, from)) {
    const content = trimmed(text, line);
    if (!isBorder(text, content))
      return /^(?:\d+[:.)]? *)?[|│┃║]/.test(text.slice(content.start, content.end));
  }
  return false;
}

function framedLines({ text, from }: Source): Rows {
  return function* lines(): Generator<Span> {
    for (const line of linesOf(text, from)) if (!isBorder(text, trimmed(text, line))) yield line;
  };
}

function insideFrame(text: string, line: Span): Span {
  const content = trimmed(text, line);
  if (!SIDE.test(text.charAt(content.start))) {
    throw faultAt(text, content.start, "the frame's left side is missing");
  }
  if (content.end - content.start < 2 || !SIDE.test(text.charAt(content.end - 1))) {
    throw faultAt(text, content.end, "the frame's right side is missing");
  }
  return { start: content.start + 1, end: content.end - 1 };
}

/** Blank lines around a picture are dropped, unless they are spaces as wide as it is. */
function bareLines({ text, from }: Source): Rows {
  const content = trimmed(text, { start: from, end: text.length });
  const isInside = ({ start, end }: Span): boolean => end > content.start && start < content.end;
  let width = 1;
  for (const line of linesOf(text, from)) {
    if (content.start === content.end || isInside(line))
      width = Math.max(width, line.end - line.start);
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
    const content = trimmed(text, row);
    // Around the marks, a tab is a blank too.
    for (let at = row.start; at < row.end; at++) {
      draft.add(at < content.start || at >= content.end ? " " : text.charAt(at), at);
    }
    draft.endRow(row.end, !hasFrame);
  }
  return draft;
}
