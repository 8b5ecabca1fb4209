import { signal } from "@preact/signals";

/** While this is above 0, a game's screen takes no keys, and its clock stands still. */
export const openDialogs = signal(0);

/** The letter or digit of a key: as printed if that is Latin, and else by the key's position. */
export function letterOf({ key, code }: KeyboardEvent): string {
  // Some layouts have signs on the row of digits, and the digits under Shift.
  const isPrinted = code.startsWith("Digit") ? /^\d$/.test(key) : /^[!-~]$/.test(key);
  return isPrinted ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
}
