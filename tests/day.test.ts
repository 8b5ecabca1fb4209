import { expect, test } from "vitest";
import { infoOf } from "../src/games/catalogue.ts";
import { minutesUntilTomorrow } from "../src/match/day.ts";
import { dayReport, waitPhrase } from "../src/narration/day.ts";

test.each([
  ["2026-03-02T18:48:00", "5 h 12 min"],
  ["2026-03-02T23:59:30", "1 min"],
  ["2026-03-02T00:00:00", "24 h"],
])("at %s, tomorrow's challenges come in %s", (time, wait) => {
  expect(waitPhrase(minutesUntilTomorrow(new Date(time).getTime()))).toBe(wait);
});

test("a day is shared as stars and scores, with a gap for what was not played", () => {
  const results = [
    { info: infoOf("bubbles"), score: 1204, stars: 2 },
    { info: infoOf("tinselmoth") },
    { info: infoOf("trails"), score: 1, stars: 3 },
  ];
  expect(dayReport({ date: "2026-03-02", results, streak: 4 }).split("\n")).toEqual([
    "gridcade daily 2026-03-02",
    "★★☆ Bubbles 1,204",
    "··· Stop the Tinselmoth",
    "★★★ Trails",
    "4 days in a row",
  ]);
});
