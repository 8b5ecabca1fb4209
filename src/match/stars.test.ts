import { expect, test } from "vitest";
import { catalogue, infoOf, modeOf } from "../games/catalogue.ts";
import { nextStar, starsFor } from "../games/stars.ts";
import { puzzleStatisticsOf } from "./puzzle-statistics.ts";
import { featOf, hasStars, puzzleStars } from "./stars.ts";
import { statisticsOf } from "./statistics.ts";

const classic = modeOf(infoOf("bubbles"));
const race = modeOf(infoOf("drystone"), "race");

test("a mark is reached by equalling it, and a time by being no slower", () => {
  const scores = [14, 79, 80, 129, 130, 199, 200];
  expect(scores.map((score) => starsFor(classic, score))).toEqual([0, 0, 1, 1, 2, 2, 3]);
  const times = [null, 12_601, 12_600, 7_200, 4_201, 4_200];
  expect(times.map((time) => starsFor(race, time))).toEqual([0, 0, 1, 2, 2, 3]);
});

test("the next star rises with a score, and sinks with the clock", () => {
  expect([0, 80, 130, 500].map((score) => nextStar(classic, { score }))).toEqual([1, 2, 3, 3]);
  const frames = [0, 4_201, 12_601];
  expect(frames.map((frame) => nextStar(race, { score: 0, frame }))).toEqual([3, 2, 0]);
});

test("every ranked mode has marks, each harder than the last", () => {
  for (const mode of catalogue.flatMap(({ modes }) => modes)) {
    const stars = mode.starMarks?.map((mark) => starsFor(mode, mark));
    expect(stars, mode.id).toEqual(mode.rankedBy === "nothing" ? undefined : [1, 2, 3]);
  }
});

test.each([
  ["bubbles", {}, null, true],
  ["bubbles", {}, "seed", true],
  ["bubbles", {}, "hint", false],
  ["bubbles", {}, "undo", false],
  ["bubbles", { blockerFirst: true }, "seed", false],
  ["drystone", { mode: "calm" }, null, false],
])("%s with %j and practice %s has stars: %s", (game, options, practice, has) => {
  expect(hasStars({ game, options }, practice)).toBe(has);
});

test.each([
  [14, null, 200, null, null],
  [14, 10, 12, null, null],
  [90, null, 200, null, null],
  [90, 85, 200, null, "record"],
  [150, 160, 149, null, "expert"],
  [150, 160, 150, null, null],
  [210, 250, 260, null, "stars"],
  [210, 85, 100, "seed", null],
])(
  "%i after a best of %s, to the expert's %i, practice %s: %s",
  (score, old, expert, practice, feat) => {
    const best = old && { figure: old, name: null };
    const result = { game: "bubbles", mode: "classic", score, figure: score, best, practice };
    expect(featOf(result, starsFor(classic, score), expert)).toBe(feat);
  },
);

test.each([
  [1, 0, 3],
  [1, 1, 2],
  [3, 1, 2],
  [4, 0, 1],
  [1, 2, 1],
])("a solve with %i tries and %i hints has %i stars", (tries, hints, stars) => {
  expect(puzzleStars({ tries, hints })).toBe(stars);
});

test("a puzzle's grades count only its dealt puzzles that are not practice", () => {
  const solve = (puzzle, practice = null) => ({ game: "trails", mode: "easy", puzzle, practice });
  const effort = { tries: 2, hints: 1 };
  const results = [
    solve(effort),
    solve({ tries: 1, hints: 0 }),
    solve({ ...effort, step: 1 }),
    solve({ ...effort, isDrawn: true }),
    solve(effort, "seed"),
  ];
  const climbed = { solved: new Map([[1, effort]]), next: 2 };
  const { ladder, grades, recent } = puzzleStatisticsOf(results, infoOf("trails"), climbed);
  expect(ladder).toEqual({ solved: 1, tries: 2, hints: 1, stars: 2, next: 2 });
  expect(grades[0].tally).toEqual({ solved: 2, tries: 3, hints: 1, stars: 5 });
  expect(recent).toEqual(results.toReversed());
});

test("the Tinselmoth's records have the mean of the last ten games that count", () => {
  const info = infoOf("tinselmoth");
  const game = (figure, practice = null) => ({ game: info.id, mode: "easy", figure, practice });
  const results = [game(1200), ...Array(10).fill(game(100)), game(600, "hint")];
  expect(statisticsOf(results, info, info.modes[0])).toMatchObject({ mean: 200, recentMean: 100 });
});
