import { expect, test } from "vitest";
import { parseJson } from "./json.ts";

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

test("JSON may be nested 32 deep, and no deeper", () => {
  expect(JSON.stringify(parseJson(nested(32)))).toBe(nested(32));
  expect(() => parseJson(nested(33), "This replay")).toThrow(
    "This replay is nested more than 32 deep, which is the limit.",
  );
});

test("brackets in a string are text, after an escaped quote too", () => {
  const text = `\\"${"[".repeat(40)}`;
  expect(parseJson(JSON.stringify([text]))).toEqual([text]);
});

test("a flood of empty lists is refused as well", () => {
  expect(() => parseJson(`[${"[],".repeat(100_000)}[]]`)).toThrow("too many lists and objects");
});
