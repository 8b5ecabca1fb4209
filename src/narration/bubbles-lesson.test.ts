import { expect, test } from "vitest";
import { bubbles } from "../games/bubbles/game.ts";
import { BUBBLES_LESSON } from "./bubbles-lesson.ts";

test("the lesson pops a line, then a cross for triple points, and its blockers land clear", () => {
  const events = BUBBLES_LESSON.map(
    ({ setup, square }) =>
      bubbles.view(bubbles.play(bubbles.start(setup.seed, setup.options), square)).events,
  );
  expect(events).toMatchObject([
    [{ square: "f4" }, { lines: 1, multiplier: 1, points: 4 }, { square: "h7" }],
    [{ square: "e5" }, { lines: 2, multiplier: 3, points: 21 }, { square: "g8" }],
  ]);
});
