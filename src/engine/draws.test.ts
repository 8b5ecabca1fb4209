import fc from "fast-check";
import { expect, test } from "vitest";
import { checkSeed, draws, shuffled } from "./draws.ts";

const drawn = (seed, topic, bound, count) => {
  const draw = draws(seed, topic);
  return Array.from({ length: count }, () => draw(bound));
};

// The vectors were worked out apart from this code, with Python's hashlib.
test("the bytes are the SHA-256 of seed, topic and counter", () => {
  const bytes = drawn("abc", "test", 256, 34);
  expect(bytes.slice(0, 8)).toEqual([247, 197, 38, 28, 79, 30, 17, 98]);
  expect(bytes.slice(30)).toEqual([163, 17, 38, 11]);
  expect(drawn("snö ☃", "test", 256, 4)).toEqual([190, 48, 251, 114]);
});

test("a draw takes one byte, or two for a bound above 256", () => {
  expect(drawn("abc", "test", 6, 10)).toEqual([1, 5, 2, 4, 1, 0, 5, 2, 5, 3]);
  expect(drawn("abc", "test", 420, 4)).toEqual([9, 96, 94, 250]);
});

test("a bound that does not divide 256 favours no number", () => {
  // A plain remainder would give the numbers under 86 two thirds of the time.
  const low = drawn("fair", "test", 170, 20_000).filter((value) => value < 85);
  expect(low.length / 20_000).toBeCloseTo(0.5, 1);
});

test("every order of a shuffle is equally likely", () => {
  const draw = draws("fair", "shuffle");
  const counts = {};
  for (let trial = 0; trial < 12_000; trial++) {
    const order = shuffled(["a", "b", "c"], draw).join("");
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 2000)).toBeLessThan(150);
});

test("a draw is always within its bound", () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 1e9 }), (seed, bound) =>
      drawn(seed, "any", bound, 20).every((n) => Number.isInteger(n) && n >= 0 && n < bound),
    ),
  );
});

test("a seed is a text of 1 to 200 characters", () => {
  expect(() => checkSeed("🎲".repeat(200))).not.toThrow();
  expect(() => checkSeed("a".repeat(201))).toThrow("at most 200 characters");
  expect(() => checkSeed("")).toThrow("at least one character");
  expect(() => checkSeed(7)).toThrow("A seed is a text, not 7.");
});
