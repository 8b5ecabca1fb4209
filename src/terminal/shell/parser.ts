import { type Input, tap } from "./input.ts";
import { codeOf, keyOf } from "./keyboard.ts";

const ESCAPE = "\x1b";
const PASTE_START = `${ESCAPE}[200~`;
const PASTE_END = `${ESCAPE}[201~`;

// These match what follows an escape character.
/** The old form of mouse report, and the Linux console's function keys. */
const UNUSED = /^\[(?:M.{3}|\[.)/s;
const UNFINISHED = /^(?:\[[0-?]*[ -/]*|\[M.{0,2}|\[\[|O|)$/s;
const SEQUENCE = /^(?:\[([0-?]*)[ -/]*|O)([@-~])/;

/** In milliseconds. The Escape key must feel quick; the rest of a sequence may be slow to come. */
const TIMEOUTS = { forEscape: 50, forSequence: 1000 };

const MOUSE = { modifiers: 4 | 8 | 16, leftButton: 0, moveWithoutButton: 35 };

/** What the start of some text means, if anything, and how long that start is. */
type Reading = readonly [input: Input | null, length: number];

function readCharacter(text: string): Reading {
  const [character = ""] = text;
  const isControl = /\p{Cc}/u.test(character);
  const code = codeOf(character);
  if (code || !isControl) {
    return [tap(code ?? "Unidentified", isControl ? "" : character), character.length];
  }
  // Control and a letter send the letter's place in the alphabet.
  const letter = String.fromCharCode(character.charCodeAt(0) + 64);
  return [/[A-Z]/.test(letter) ? { ...tap(`Key${letter}`), withControl: true } : null, 1];
}

function mouseOf(parameters: string): Input | null {
  const [flags = -1, column = 0, row = 0] = parameters.split(";").map(Number);
  const button = flags & ~MOUSE.modifiers;
  const point = { x: column - 1, y: row - 1 };
  if (button === MOUSE.leftButton) return { type: "click", ...point };
  return button === MOUSE.moveWithoutButton ? { type: "hover", ...point } : null;
}

function meaningOf(parameters: string, last: string, flags: number): Input | null {
  if (parameters.startsWith("<")) return last === "M" ? mouseOf(parameters.slice(1)) : null;
  if (last === "I" || last === "O") return { type: "focus", hasFocus: last === "I" };
  if (!parameters.startsWith("?")) return keyOf(parameters, last, flags);
  return last === "u" ? { type: "kitty", flags: Number(parameters.slice(1)) } : null;
}

/** Returns null if the text ends in the middle of a sequence. */
function read(text: string, flags: number): Reading | null {
  if (!text.startsWith(ESCAPE)) return readCharacter(text);
  if (text.startsWith(PASTE_START)) {
    const end = text.indexOf(PASTE_END);
    if (end < 0) return null;
    return [{ type: "paste", text: text.slice(PASTE_START.length, end) }, end + PASTE_END.length];
  }
  const rest = text.slice(1);
  if (UNFINISHED.test(rest)) return null;
  const unused = UNUSED.exec(rest);
  if (unused) return [null, 1 + unused[0].length];
  const [sequence, parameters = "", last = ""] = SEQUENCE.exec(rest) ?? [];
  return sequence ? [meaningOf(parameters, last, flags), 1 + sequence.length] : readCharacter(text);
}

/** Turns what a terminal sends into inputs, however it was cut up on the way. */
export class InputParser {
  /** The flags of the kitty keyboard protocol that the terminal last said were on. */
  kittyFlags = 0;
  #unread = "";

  /** How many milliseconds to wait for more before `flush`; null if nothing is unfinished. */
  get timeout(): number | null {
    if (this.#unread === "") return null;
    return this.#unread === ESCAPE ? TIMEOUTS.forEscape : TIMEOUTS.forSequence;
  }

  feed(text: string): Input[] {
    this.#unread += text;
    const inputs: Input[] = [];
    while (this.#unread !== "") {
      const reading = read(this.#unread, this.kittyFlags);
      if (!reading) break;
      const [input, length] = reading;
      if (input?.type === "kitty") this.kittyFlags = input.flags;
      if (input) inputs.push(input);
      this.#unread = this.#unread.slice(length);
    }
    return inputs;
  }

  /** Ends the wait: a lone escape character is the Escape key, and half a sequence is dropped. */
  flush(): Input[] {
    const wasEscape = this.#unread === ESCAPE;
    this.#unread = "";
    return wasEscape ? [tap("Escape")] : [];
  }
}
