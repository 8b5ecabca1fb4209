const LONGEST = 40;

/** Control and direction characters, which could rearrange a terminal or a sentence. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

function describe(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > LONGEST ? `${value.slice(0, LONGEST)}…` : value);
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
