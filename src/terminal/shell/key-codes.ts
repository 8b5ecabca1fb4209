// A terminal sends characters, not positions, so a key's position is inferred from its character.

const letters = (row: string): string[] => [...row].map((letter) => `Key${letter}`);

const POSITIONS = [
  "Backquote",
  ...[..."1234567890"].map((digit) => `Digit${digit}`),
  ...["Minus", "Equal"],
  ...[...letters("QWERTYUIOP"), "BracketLeft", "BracketRight", "Backslash"],
  ...[...letters("ASDFGHJKL"), "Semicolon", "Quote"],
  ...[...letters("ZXCVBNM"), "Comma", "Period", "Slash"],
];

/** What those positions type: on a Cyrillic keyboard, and on a Latin one with and without Shift. */
const LAYOUTS = [
  "ё1234567890-=йцукенгшщзхъ\\фывапролджэячсмитьбю",
  '~!@#$%^&*()_+qwertyuiop{}|asdfghjkl:"zxcvbnm<>?',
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
export const SEQUENCE_CODES: Readonly<Record<string, string>> = {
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
