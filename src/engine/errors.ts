// The errors that name a cause, and the pieces that their messages are made of.
import { closestMatch } from "leven";

/** A seed, option, grid or file that cannot be used. The message names the cause. */
export class ValueError extends Error {
  override readonly name = "ValueError";
}

/** A move that the rules do not allow here. The message says why. */
export class IllegalMoveError extends Error {
  override readonly name = "IllegalMoveError";
}

/** A game, mode or version that a newer gridcade may know. Stored data that names one is not damaged. */
export class UnknownError extends ValueError {}

const LONGEST_QUOTE = 40;

/** Control and direction characters, which could rearrange a terminal or a sentence. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

function describe(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(
      value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
    );
  }
  if (Array.isArray(value)) return "a list";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Someone's text with its invisible characters spelled out, so that it stays text anywhere. */
export function printable(text: string): string {
  return text.replace(INVISIBLE, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
}

/** A value from outside as an error message shows it: short, on one line, and harmless. */
export function quote(value: unknown): string {
  return printable(describe(value));
}

/** "a", "a or b", "a, b or c". */
export function listed(words: readonly (string | number)[], joiner: "and" | "or"): string {
  if (words.length < 2) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${joiner} ${words.at(-1)}`;
}

/** The choice that a typed name is a part of, or else is a slip for. */
function probablyMeant(typed: string, choices: readonly string[]): string | undefined {
  const word = typed.slice(0, LONGEST_QUOTE).toLowerCase();
  const holder = choices.find((choice) => word.length >= 3 && choice.toLowerCase().includes(word));
  return holder ?? closestMatch(word, choices, { maxDistance: Math.min(3, word.length >> 1) });
}

/** The sentence for a name that is none of the choices, with the one that was probably meant. */
export function noSuch(kind: string, typed: unknown, choices: readonly string[]): string {
  const guess = typeof typed === "string" ? probablyMeant(typed, choices) : undefined;
  const advice = guess ? `Did you mean "${guess}"?` : `Choose ${listed(choices, "or")}.`;
  return `There is no ${kind} ${quote(typed)}. ${advice}`;
}
