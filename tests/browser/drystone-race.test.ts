import { drystone } from "../../src/games/drystone/game.ts";
import { expect, test } from "../support/browser.ts";
import { underClock } from "../support/drystone-page.ts";

const KEYS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  soft: "ArrowDown",
  cw: "KeyX",
  ccw: "KeyZ",
  swap: "KeyC",
  hard: "Space",
};

/** The placement that is snug, if any is, and lowest. */
function bestMoves(state) {
  const cost = ({ moves, cells }) => {
    const { run } = drystone.view(moves.reduce(drystone.play, state));
    return (run > 0 ? 0 : 3) + cells.reduce((sum, [, y]) => sum + y, 0) / cells.length;
  };
  return drystone.placements(state).toSorted((a, b) => cost(a) - cost(b))[0].moves;
}

test("a race is finished by keys alone", async ({ visit }) => {
  const page = await underClock(visit, "mode=race&seed=a");
  let mirror = drystone.start("a", { mode: "race" });
  while (!drystone.view(mirror).over) {
    const moves = bestMoves(mirror);
    for (const move of moves) await page.keyboard.press(KEYS[move]);
    mirror = moves.reduce(drystone.play, mirror);
    // Too short for the next stone to fall a row, so the mirror stays true.
    await page.clock.runFor(20);
  }
  const { won, lines, longestRun } = drystone.view(mirror);
  expect(won).toBe(true);
  const result = page.getByRole("region", { name: "Result" });
  await expect.poll(() => page.clock.runFor(500).then(() => result.count())).toBe(1);
  await expect(result).toContainText(`Lines${lines}`);
  await expect(result).toContainText(`Longest run${longestRun}`);
  await expect(result.getByRole("status", { name: "Time" })).toBeVisible();
});
