import { ValueError } from "./errors.ts";

const DEEPEST_NESTING = 32;

/** Counts the brackets outside strings. It builds nothing, so it is cheap on any text. */
function isNestedTooDeep(text: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (isInString) {
      if (character === "\\") at++;
      else if (character === '"') isInString = false;
    } else if (character === '"') isInString = true;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > DEEPEST_NESTING) return true;
  }
  return false;
}

/**
 * `JSON.parse` for text from outside. Nested lists take fifty times their size in memory, so they
 * are refused before they are built.
 * @param subject What to call the text in a message, such as "This replay".
 * @throws ValueError if it is nested too deep, and SyntaxError if it is not JSON.
 */
export function parseJson(text: string, subject = "This JSON"): unknown {
  if (isNestedTooDeep(text)) {
    throw new ValueError(
      `${subject} is nested more than ${DEEPEST_NESTING} deep, which is the limit.`,
    );
  }
  return JSON.parse(text);
}
