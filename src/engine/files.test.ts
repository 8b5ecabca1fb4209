import { expect, test } from "vitest";
import { decodeText } from "./files.ts";

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
};

test.each(Object.keys(ENCODINGS))("%s is read by its byte-order mark", (name) => {
  for (const text of ["", "x", '{"name":"Zoë 🦋"}', "┌────────┐\n│██□□██■■│\n"]) {
    expect(decodeText(ENCODINGS[name](`\ufeff${text}`))).toBe(text);
  }
});

test("without a mark the text is UTF-8, and no other encoding is guessed", () => {
  expect(decodeText(Buffer.from("Zoë"))).toBe("Zoë");
  expect(decodeText(Buffer.from("Zoë", "latin1"))).toBe("Zo\ufffd");
});
