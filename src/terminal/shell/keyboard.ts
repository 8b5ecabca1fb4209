// Which key was pressed. An ordinary terminal sends characters, so a key is inferred from its
// character. The kitty keyboard protocol also reports when a key goes up and where it lies:
// see https://sw.kovidgoyal.net/kitty/keyboard-protocol/
import type { Key } from "./input.ts";

const letters = (row: string): string[] => [...row].map((letter) => `Key${letter}`);

const POSITIONS = [
  "Backquote",
  ...[..."1234567890"].map((digit) => `Digit${digit}`),
  ...["Minus", "Equal"],
  ...[...letters("QWERTYUIOP"), "BracketLeft", "BracketRight", "Backslash"],
  ...[...letters("ASDFGHJKL"), "Semicolon", "Quote"],
  ...[...letters("ZXCVBNM"), "Comma", "Period", "Slash"],
];

/**
 * What those positions type, with a space for no mark of its own: in Greek, Hebrew, Ukrainian and
 * Russian, and in English with and without Shift. The marks above the digits vary too much to tell.
 */
const LAYOUTS = [
  "              ςερτυθιοπ   ασδφγηξκλ  ζχψωβνμ",
  "               קראטוןםפ   שדגכעיחלךף זסבהנמצתץ",
  "                        їґ і        є",
  "ё1234567890-=йцукенгшщзхъ\\фывапролджэячсмитьбю",
  '~          _+qwertyuiop{}|asdfghjkl:"zxcvbnm<>?',
  "`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./",
];

const CODES = new Map([
  ...LAYOUTS.flatMap((layout) => [...layout].map((mark, at) => [mark, POSITIONS[at]] as const)),
  [" ", "Space"],
  ["\r", "Enter"],
  ["\n", "Enter"],
  ["\t", "Tab"],
  ["\b", "Backspace"],
  ["\x7f", "Backspace"],
  ["\x1b", "Escape"],
]);

/** The position of the key that types a character, as `KeyboardEvent.code` names it. */
export function codeOf(character: string): string | undefined {
  return CODES.get(character.toLowerCase());
}

/** The keys that send an escape sequence, by how it ends. */
const SEQUENCE_CODES: Readonly<Record<string, string>> = {
  A: "ArrowUp",
  B: "ArrowDown",
  C: "ArrowRight",
  D: "ArrowLeft",
  H: "Home",
  F: "End",
  "1~": "Home",
  "3~": "Delete",
  "4~": "End",
  "5~": "PageUp",
  "6~": "PageDown",
};

const FLAGS = { unambiguous: 1, releases: 2, positions: 4, allKeys: 8, text: 16 };
const ALL_FLAGS = Object.values(FLAGS).reduce((all, flag) => all | flag);

export const KITTY = { query: "\x1b[?u", push: `\x1b[>${ALL_FLAGS}u`, pop: "\x1b[<u" };

const MODIFIERS = { shift: 1, alt: 2, control: 4, superHyperOrMeta: 8 | 16 | 32, capsLock: 64 };

/** Keys that type nothing have numbers in Unicode's private area. */
const PRIVATE_CODES: Readonly<Record<number, string>> = {
  ...Object.fromEntries([..."0123456789"].map((digit) => [57399 + Number(digit), `Digit${digit}`])),
  57414: "Enter",
  57417: "ArrowLeft",
  57418: "ArrowRight",
  57419: "ArrowUp",
  57420: "ArrowDown",
  57441: "ShiftLeft",
  57447: "ShiftRight",
};

/** The character for a code point, or an empty text if it is not printable. */
function characterOf(point = 0): string {
  const character = point <= 0x10ffff ? String.fromCodePoint(point) : "";
  return /[\p{Cc}\p{Co}\p{Cs}]/u.test(character) ? "" : character;
}

function codeOfPoint(point = 0): string | undefined {
  const character = point < 128 ? String.fromCharCode(point) : characterOf(point);
  return PRIVATE_CODES[point] ?? codeOf(character);
}

export function reportsReleases(flags: number): boolean {
  return (flags & FLAGS.releases) !== 0;
}

function strokeOf(event: number | undefined, flags: number): Key["stroke"] {
  if (event === 2) return "repeat";
  if (event === 3) return "up";
  return reportsReleases(flags) ? "down" : "tap";
}

/**
 * Reads `key:shifted:base;modifiers:event;text`, of which an ordinary terminal's arrow keys are a
 * short form. `flags` are those that the terminal says are on.
 */
export function keyOf(parameters: string, last: string, flags: number): Key | null {
  const [keys = [], [modifiersAndOne, event] = [], typed = []] = parameters
    .split(";")
    .map((field) => field.split(":").map((number) => Number.parseInt(number, 10) || undefined));
  const [point, shifted, base] = keys;
  const modifiers = (modifiersAndOne ?? 1) - 1;
  const stroke = strokeOf(event, flags);
  let text = typed.map(characterOf).join("");
  // Such chords are the desktop's. On a Mac, though, Alt types characters.
  const isChord = modifiers & (MODIFIERS.superHyperOrMeta | (text === "" ? MODIFIERS.alt : 0));
  if (isChord && stroke !== "up") return null;
  if (last !== "u") {
    const code = SEQUENCE_CODES[last === "~" ? `${point}~` : last];
    return code ? { type: "key", code, text: "", stroke, withControl: false } : null;
  }

  // AltGr is reported as Control, but unlike Control it types a character.
  const withControl = (modifiers & MODIFIERS.control) !== 0 && text === "";
  if (!(flags & FLAGS.text) && text === "" && !withControl) {
    const isCapital = modifiers & (MODIFIERS.shift | MODIFIERS.capsLock);
    const plain = characterOf(point);
    text = characterOf(shifted) || (isCapital ? plain.toUpperCase() : plain);
  }
  const position = codeOfPoint(base ?? point);
  const typedCode = codeOf(text) ?? codeOfPoint(point);
  // On a French or Czech keyboard, the digits' keys type other marks unless Shift is down.
  const isDigit = position?.startsWith("Digit") && !/^(Key|Digit|Slash)/.test(typedCode ?? "");
  const code = isDigit ? position : (typedCode ?? position);
  if (!code && text === "") return null;
  return { type: "key", code: code ?? "Unidentified", position, text, stroke, withControl };
}
