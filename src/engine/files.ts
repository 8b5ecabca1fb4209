// What every file from a user goes through: a limit on its size, and decoding.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { ValueError } from "./errors.ts";

/** How large a kind of file may be. */
export interface SizeLimit {
  /** The kind, as it stands in a sentence: "a grid". */
  readonly what: string;
  readonly mebibytes: number;
}

/** Refuses a file, called `name` in the sentence, that has more bytes than the limit. */
export function checkSize(name: string, bytes: number, { what, mebibytes }: SizeLimit): void {
  if (bytes > mebibytes * 2 ** 20) {
    throw new ValueError(`${name} is too large: the limit for ${what} is ${mebibytes} MiB.`);
  }
}

/** A file's text: UTF-8, or UTF-16 if its byte-order mark says so. Other bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
