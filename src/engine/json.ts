import { ValueError } from "./errors.ts";

const DEEPEST_NESTING = 32;

/** Our own documents have one list or object for every hundred characters, or fewer. */
const CHARACTERS_TO_A_CONTAINER = 32;
const CONTAINERS_IN_ANY_TEXT = 20_000;

/** Counts the brackets outside strings. It builds nothing, so it is cheap on any text. */
function checkBrackets(text: string, subject: string): void {
  let depth = 0;
  let allowed = CONTAINERS_IN_ANY_TEXT + text.length / CHARACTERS_TO_A_CONTAINER;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (isInString) {
      if (character === "\\") at++;
      else if (character === '"') isInString = false;
    } else if (character === '"') isInString = true;
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") {
      if (++depth > DEEPEST_NESTING)
        throw new ValueError(
          `${subject} is nested more than ${DEEPEST_NESTING} deep, which is the limit.`,
        );
      if (--allowed < 0) throw new ValueError(`${subject} holds too many lists and objects.`);
    }
  }
}

/**
 * `JSON.parse` for text from outside. Empty or nested lists take up to fifty times their size in
 * memory, so they are refused before they are built.
 * @param subject What to call the text in a message, such as "This replay".
 * @throws ValueError for too many or too deep lists, and SyntaxError if it is not JSON.
 */
export function parseJson(text: string, subject = "This JSON"): unknown {
  checkBrackets(text, subject);
  return JSON.parse(text);
}
