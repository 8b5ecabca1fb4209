import { expect, test } from "vitest";
import { checkCoach, LEVELS } from "../../tests/support/coach-properties.ts";

const CASES = [
  ["bubbles", "classic", 8],
  ["bubbles", "foresight", 3],
  ["tinselmoth", "easy", 60],
  ["tinselmoth", "medium", 60],
  ["tinselmoth", "hard", 60],
  ["drystone", "seasons", 6],
].flatMap((each) => Object.keys(LEVELS).map((level) => [level, ...each]));

test.each(CASES)(
  "the coach is truthful about %s players of %s, %s",
  async (level, game, mode, games) => {
    let accuracy = 0;
    for (let n = 0; n < games; n++)
      accuracy += (await checkCoach(game, mode, level, `long ${n}`, 100)).accuracy / games;
    // On `easy`, guarding at random already makes 73% of the best score.
    const [least, most] = {
      weak: [0, mode === "easy" ? 80 : 65],
      middling: [35, 99],
      strong: [99.9, 100.1],
    }[level];
    expect(accuracy).toBeGreaterThan(least);
    expect(accuracy).toBeLessThan(most);
  },
);
