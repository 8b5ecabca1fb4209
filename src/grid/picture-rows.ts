import { faultAt } from "./errors.ts";
import type { Source } from "./reading.ts";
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
    if (ink.start < ink.end && !isBorder(text, ink)) return SIDE.test(text.charAt(ink.start));
  }
  return false;
}

function* framedRows({ text, from }: Source): Generator<Span> {
  for (const line of linesOf(text, from)) {
    const ink = inkOf(text, line);
    if (isBorder(text, ink)) continue;
    if (!SIDE.test(text.charAt(ink.start))) {
      throw faultAt(text, ink.start, "the frame's left side is missing");
    }
    if (ink.end - ink.start < 2 || !SIDE.test(text.charAt(ink.end - 1))) {
      throw faultAt(text, ink.end, "the frame's right side is missing");
    }
    yield { start: ink.start + 1, end: ink.end - 1 };
  }
}

/** Blank lines around a picture are dropped, unless they are spaces as wide as it is. */
function* bareRows({ text, from }: Source, ink: Span, width: number): Generator<Span> {
  for (const line of linesOf(text, from)) {
    const isInside = line.end > ink.start && line.start < ink.end;
    if (isInside || line.end - line.start === width) yield line;
  }
}

/** Where a picture's rows are in its text. Each call of the result goes through them afresh. */
export function pictureRows(source: Source): () => Iterable<Span> {
  if (isFramed(source)) return () => framedRows(source);
  const { text, from } = source;
  const ink = inkOf(text, { start: from, end: text.length });
  let width = 1;
  for (const { start, end } of linesOf(text, from)) {
    const setsWidth = ink.start === ink.end || (end > ink.start && start < ink.end);
    if (setsWidth) width = Math.max(width, end - start);
  }
  return () => bareRows(source, ink, width);
}
