import leven from "leven";
import { quote } from "./quote.ts";

/** "a", "a or b", "a, b or c". */
export function listed(words: readonly (string | number)[], joiner: "and" | "or"): string {
  if (words.length < 2) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${joiner} ${words.at(-1)}`;
}

function meant(typed: string, choices: readonly string[]): string | undefined {
  const word = typed.slice(0, 40).toLowerCase();
  const lowered = choices.map((choice) => choice.toLowerCase());
  const holder = lowered.findIndex((choice) => word.length >= 3 && choice.includes(word));
  if (holder >= 0) return choices[holder];
  // Not leven's own `closestMatch`, which would add to every first visit.
  const distances = lowered.map((choice) => leven(word, choice));
  const least = Math.min(...distances);
  return least <= Math.min(3, word.length / 2) ? choices[distances.indexOf(least)] : undefined;
}

/** The sentence for a name that is none of the choices, with the one that was probably meant. */
export function noSuch(kind: string, typed: unknown, choices: readonly string[]): string {
  const guess = typeof typed === "string" ? meant(typed, choices) : undefined;
  const advice = guess ? `Did you mean "${guess}"?` : `Choose ${listed(choices, "or")}.`;
  return `There is no ${kind} ${quote(typed)}. ${advice}`;
}
