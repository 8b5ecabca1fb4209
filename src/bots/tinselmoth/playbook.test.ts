import { expect, test } from "vitest";
import { tinselmoth } from "../../games/tinselmoth/game.ts";
import { hintFor } from "../coach.ts";
import { oddsOf } from "./solver.ts";

const viewWith = (mode, more) => ({
  ...tinselmoth.view(tinselmoth.start("a", { mode })),
  die: 6,
  ...more,
});

test("the odds are those of the real rules", () => {
  const view = viewWith("hard", { clue: { house: 5, answer: "higher" } });
  const targets = Array.from(
    { length: 4000 },
    (_, n) =>
      tinselmoth.view(tinselmoth.play(tinselmoth.suppose(view, `luck ${n}`), "1")).events[0].target,
  );
  for (const [house, chance] of oddsOf(view)) {
    expect(
      Math.abs(targets.filter((target) => target === house).length / 4000 - chance),
    ).toBeLessThan(0.025);
  }
});

test("a hint gives the odds in words, and over each house", async () => {
  expect(
    await hintFor("tinselmoth", viewWith("easy", { bag: { clue: 0, double: 0 } })),
  ).toMatchObject({
    advice: "Guard house 2",
    reason: "He ends there half of the time",
    heat: { 1: 0.25, 2: 0.5, 3: 0.25 },
  });
});

test("a hint says so when it keeps the Clue", async () => {
  const { reason } = await hintFor("tinselmoth", viewWith("medium", { die: 3 }));
  expect(reason).toBe("He ends there 1 time in 5. Keep the Clue for later");
});
