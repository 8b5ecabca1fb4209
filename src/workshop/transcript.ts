// A run of a program as a console shows it: what it printed, with the answers where they were typed.
import type { Outcome } from "./program.ts";

export interface Piece {
  readonly text: string;
  readonly isTyped?: boolean;
  /** The seconds that the program slept after it. */
  readonly pause?: number;
}

/** Without a terminal's codes for colour and for clearing the screen. */
export function withoutColours(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: each such code starts with an escape
  return text.replace(/\x1b\[[\d;?]*[a-z]/gi, "");
}

export function transcriptOf({ printed }: Outcome, answers: readonly string[]): Piece[] {
  let typed = 0;
  return printed.flatMap(({ text, isAnswered, pause }) => [
    { text: withoutColours(text), pause },
    ...(isAnswered ? [{ text: `${answers[typed++]}\n`, isTyped: true }] : []),
  ]);
}
