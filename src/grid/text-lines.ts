/** A stretch of a text, from `start` up to but not including `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A place in a text, as an editor shows it: both count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

const REPLACEMENTS: readonly (readonly [RegExp, string])[] = [
  // Python's csv module doubles the carriage return on Windows.
  [/\r\r\n|\r\n?|[\u0085\u2028\u2029]/, "\n"],
  [/[‘’‚]/, "'"],
  [/[“”„]/, '"'],
  [/\u00a0/, " "],
];
const CODE_FENCE = /^```\w{0,20}$/m;
const PIECE_LENGTH = 65_536;
export const SAMPLE = { lines: 50, columns: 1000 };

/** Undoes what editors and chats do to a text, and leaves the rest in its line and column. */
export function plainText(text: string): string {
  // In pieces, and by splitting: `replace` holds on to dozens of bytes for each of millions of matches.
  const pieces: string[] = [];
  for (let start = text[0] === "\ufeff" ? 1 : 0, end = 0; start < text.length; start = end) {
    end = start + PIECE_LENGTH;
    end += /^\r?\n/.exec(text.slice(end, end + 2))?.[0].length ?? 0;
    const piece = text.slice(start, end);
    pieces.push(REPLACEMENTS.reduce((rest, [odd, plain]) => rest.split(odd).join(plain), piece));
  }
  return pieces.join("").split(CODE_FENCE).join("");
}

/** The lines from an offset on, one at a time: a list of millions would fill the memory. */
export function* linesOf(text: string, from = 0): Generator<Span> {
  for (let start = from; start < text.length; ) {
    const lineBreak = text.indexOf("\n", start);
    const end = lineBreak < 0 ? text.length : lineBreak;
    yield { start, end };
    start = end + 1;
  }
}

/** The first lines from an offset on that are not blank: enough to tell a text's form by. */
export function sampleOf(text: string, from: number): string[] {
  const sample: string[] = [];
  for (const { start, end } of linesOf(text, from)) {
    const line = text.slice(start, Math.min(end, start + SAMPLE.columns));
    if (/[^ ]/.test(line) && sample.push(line) === SAMPLE.lines) break;
  }
  return sample;
}

/** From the first character that is not blank to the last. */
export function trimmed(text: string, within: Span, blanks = " \t\n"): Span {
  let { start, end } = within;
  while (start < end && blanks.includes(text.charAt(start))) start++;
  while (end > start && blanks.includes(text.charAt(end - 1))) end--;
  return { start, end };
}

export function placeOf(text: string, at: number): Place {
  let line = 1;
  let lineStart = 0;
  for (let offset = 0; offset < at; offset++) {
    if (text[offset] !== "\n") continue;
    line++;
    lineStart = offset + 1;
  }
  return { line, column: at - lineStart + 1 };
}
