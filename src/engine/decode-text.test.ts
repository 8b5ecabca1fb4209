import { expect, test } from "vitest";
import { decodeText } from "./decode-text.ts";

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
};

test.each(Object.keys(ENCODINGS))("%s is read with or without a byte-order mark", (name) => {
  for (const text of ["", "x", '{"name":"Zoë 🦋"}', "┌────────┐\n│██□□██■■│\n"]) {
    expect(decodeText(ENCODINGS[name](text))).toBe(text);
    expect(decodeText(ENCODINGS[name](`\ufeff${text}`))).toBe(text);
  }
});

test("what is not UTF-8 is read as Windows saved it", () => {
  expect(decodeText(Uint8Array.of(0xdc, 0x91, 0x78, 0x92))).toBe("Ü‘x’");
});

test("one zero byte does not make a text UTF-16", () => {
  expect(decodeText(Buffer.from("some plain\0 text"))).toBe("some plain\0 text");
});
