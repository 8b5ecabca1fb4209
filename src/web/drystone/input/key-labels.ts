import { signal } from "@preact/signals";
import { keyName } from "../../../controls/actions.ts";

declare global {
  interface Navigator {
    /** Only some browsers have it. */
    readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
  }
}

/** What is printed on the keys, by position, as far as the browser has told. */
const printed = signal<Readonly<Record<string, string>>>({});

navigator.keyboard
  ?.getLayoutMap?.()
  .then((layout) => {
    printed.value = { ...Object.fromEntries(layout), ...printed.peek() };
  })
  .catch(() => {
    // The layout is withheld inside another site's frame. Keys are still learnt as they are pressed.
  });

export function learnLabel({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  const isPrinted = /^\S$/u.test(key) && !shiftKey && !altKey && !code.startsWith("Numpad");
  const letter = key.toLowerCase();
  if (isPrinted && printed.peek()[code] !== letter) {
    printed.value = { ...printed.peek(), [code]: letter };
  }
}

export function keyLabel(code: string): string {
  const letter = printed.value[code];
  if (!letter) return keyName(code);
  // The capital of ß is SS, which is on no key.
  return letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter;
}
