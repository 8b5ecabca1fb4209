import { expect, test } from "vitest";
import { meanScore } from "../../../tests/support/bot-games.ts";
import { tinselmoth } from "../../games/tinselmoth/game.ts";
import { hintFor } from "../coach.ts";
import { oddsOf } from "./odds.ts";
import { tinselmothPlaybook } from "./playbook.ts";

const viewWith = (mode, more) => ({
  ...tinselmoth.view(tinselmoth.start("a", { mode })),
  die: 6,
  ...more,
});

// A game's score spreads by about 130, so 6 is over three standard errors of 5,000 games.
test.each([
  ["easy", 483.2969],
  ["medium", 390.2477],
  ["hard", 279.1511],
])(
  "through the real rules, expert scores what the solver says for %s",
  async (mode, exact) => {
    const mean = await meanScore("tinselmoth", mode, tinselmothPlaybook.bots.expert, 5000);
    expect(Math.abs(mean - exact)).toBeLessThan(6);
  },
  120_000,
);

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
    reason: "He ends at house 2 half of the time",
    heat: { 1: 0.25, 2: 0.5, 3: 0.25 },
  });
});
