import { expect, test } from "vitest";
import { bubblesPresenter } from "../../../boards/bubbles.ts";
import { bubbles } from "../../../games/bubbles/game.ts";
import { timelineOf } from "./timeline.ts";

function lineOfFive(blockerFirst: boolean) {
  const board = ["ooo.o...", ...Array(7).fill("........")];
  const view = bubbles.view(bubbles.play(bubbles.start("a", { board, blockerFirst }), "d1"));
  return timelineOf(bubblesPresenter.present(view, []).marks);
}

test("a line pops outward from the placed bubble, one bubble at a time", () => {
  const { pops } = lineOfFive(false);
  expect(pops.map(({ square }) => square)).toEqual(["d1", "c1", "e1", "b1", "a1"]);
  expect(new Set(pops.map(({ at }) => at)).size).toBe(5);
});

test("the blocker lands after the last pop, or before the first if it lands first", () => {
  const [after, first] = [lineOfFive(false), lineOfFive(true)];
  expect(after.landing?.at).toBeGreaterThan(Math.max(...after.pops.map(({ at }) => at)));
  expect(first.pops).toHaveLength(5);
  expect(first.landing?.at).toBeLessThan(Math.min(...first.pops.map(({ at }) => at)));
});
