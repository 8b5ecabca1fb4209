import fc from "fast-check";
import { expect, test } from "vitest";
import { infoOf, modeOf } from "../games/catalogue.ts";
import { histogramOf, statisticsOf } from "./statistics.ts";

function statistics(game, mode, figures, ...more) {
  const results = [...figures.map((figure) => ({ figure })), ...more].map((fields) => ({
    game,
    mode,
    practice: null,
    ...fields,
  }));
  return statisticsOf(results, infoOf(game), modeOf(infoOf(game), mode));
}

test("the Tinselmoth's table starts from its preset, which keeps its place on a tie", () => {
  const { best, played, counted } = statistics("tinselmoth", "easy", [480, 500], {
    figure: 900,
    practice: "undo",
  });
  expect(best.map(({ figure, result }) => [figure, result !== null])).toEqual([
    [500, true],
    [480, false],
    [480, true],
  ]);
  expect([played, counted]).toEqual([3, 2]);
});

test("a race is ranked by the shortest time, if it was finished", () => {
  const { best, mean } = statistics("drystone", "race", [4000, null, 3000]);
  expect([best.map(({ figure }) => figure), mean]).toEqual([[3000, 4000], 3500]);
});

test("the trend averages the last ten games, and the best are ten", () => {
  const { trend, best } = statistics(
    "bubbles",
    "classic",
    Array.from({ length: 200 }, (_, n) => n),
  );
  expect([trend.length, trend.at(-1), best.length]).toEqual([
    100,
    { figure: 199, average: 194.5 },
    10,
  ]);
});

test("a histogram holds every figure once, in a few bins", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1e6), { minLength: 1 }), (figures) => {
      const bins = histogramOf(figures);
      expect(bins.length).toBeLessThanOrEqual(11);
      expect(bins.map(({ count }) => count)).toEqual(
        bins.map(({ from, to }) => figures.filter((n) => n >= from && n < to).length),
      );
      expect(bins.reduce((sum, { count }) => sum + count, 0)).toBe(figures.length);
    }),
  );
});
