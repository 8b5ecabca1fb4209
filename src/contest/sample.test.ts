import { expect, test } from "vitest";
import { Sample } from "./sample.ts";

function sampleOf(...figures) {
  const sample = new Sample();
  for (const figure of figures) sample.add(figure);
  return sample;
}

test.each([
  [[1, 2, 3], -0.484, 4.484],
  [[2, 4, 4, 4, 5, 5, 7, 9], 3.213, 6.787],
  [[7], 7, 7],
])("the 95%% interval of %j is Student's", (figures, low, high) => {
  expect(sampleOf(...figures).interval).toEqual([expect.closeTo(low), expect.closeTo(high)]);
});

test("a lead is real only if it is steady, and never after a handful of games", () => {
  const thrice = (...figures) => sampleOf(...figures, ...figures, ...figures);
  expect(thrice(-1, -2, -1, -2).isClearOfZero).toBe(true);
  expect(thrice(30, -20, 25, -10).isClearOfZero).toBe(false);
  expect(thrice(4).isClearOfZero).toBe(false);
});

test.each([10, 11, 40, 101])(
  "with %i figures, luck has a 5%% chance at the interval's end",
  (size) => {
    const figures = Array.from({ length: size }, (_, n) => n ** 2);
    const [low] = sampleOf(...figures).interval;
    expect(sampleOf(...figures.map((figure) => figure - low)).chanceOfLuck).toBeCloseTo(0.05, 3);
  },
);
