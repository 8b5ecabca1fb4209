import { expect, test } from "vitest";
import { checkName } from "./typed-name.ts";

test.each([
  "<b>O'Neil</b>",
  "=1+1",
  "李",
  "김민준".repeat(6).normalize("NFD"),
  "👩‍👩‍👧‍👦".repeat(20),
])("%s is kept as typed", (name) => {
  expect(checkName(` ${name} `)).toBe(name);
});

test.each([
  ["", "Type a name"],
  ["\u200b\u3164", "Type a name"],
  ["\u2800".repeat(3), "Type a name"],
  ["\u1100".repeat(320), "at most 20"],
  ["\u1100".repeat(21), "at most 20"],
  ["👨\u200d".repeat(100), "at most 20"],
  ["a".repeat(21), "at most 20"],
  [`a${"\u0301".repeat(500)}`, "at most 20"],
  ["\u001b[31mred", "control characters"],
  ["a\u0000b", "control characters"],
  ["a\u202eb", "control characters"],
])("%j is refused: %s", (name, reason) => {
  expect(() => checkName(name)).toThrow(reason);
});
