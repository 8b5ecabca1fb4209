import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/browser.ts";
import { gridcade, scratchFolder } from "../support/command.ts";
import { button, downloaded } from "../support/replays.ts";
import { solution } from "../support/solutions.ts";
import { CHROMEBOOK } from "../support/workshop-page.ts";

const LONG = { timeout: 400_000 };

test("one Python file beats greedy in the workshop and the arena, with the same mean", async ({
  visit,
}) => {
  const page = await visit("#/workshop?game=bubbles&language=python&seed=both", CHROMEBOOK);
  await page.getByRole("textbox", { name: "Your bot" }).fill(solution("bots", "greedy_beater"));
  await button(page, "Play 100 games").click();
  await expect(page.getByRole("button", { name: /Beat greedy holds/ })).toBeVisible(LONG);

  const bot = join(scratchFolder({ "bot.py": await downloaded(page, "Download") }), "bot.py");
  const { stdout } = await gridcade([
    "arena",
    "bubbles",
    "--bot",
    bot,
    "--seed",
    "both",
    "--timeout",
    "30000",
    "--json",
  ]);
  const shown = await page.getByRole("status", { name: "Mean score" }).textContent();
  expect(Math.abs(JSON.parse(stdout).bots[0].mean - Number(shown))).toBeLessThan(0.051);
});

test("a folder of 30 bots, three of them broken, is ranked alike on the page and in the arena", async ({
  visit,
}) => {
  const working = (n: number) =>
    n % 9 === 0
      ? [`pupil ${n}.js`, `export default ({ moves }) => moves[${n} % moves.length];`]
      : [
          `pupil ${n}.py`,
          `import random\ndef choose(turn):\n    print("thinking")\n    return random.choice(turn["moves"][:${n}])`,
        ];
  const folder = scratchFolder({
    ...Object.fromEntries(Array.from({ length: 27 }, (_, n) => working(n))),
    "Zoë.py": "def choose(turn)",
    "=sum.py": "def pick(turn): pass",
    "wrong.py": 'def choose(turn): return "z9"',
  });
  const page = await visit("#/marking?game=tinselmoth&seed=class");
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await expect(page.getByRole("rowheader")).toHaveCount(30, LONG);
  await expect(page.getByRole("rowheader", { name: /^Zoë/ })).toContainText("A colon is missing");

  const marks = join(scratchFolder(), "marks.csv");
  await gridcade([
    "arena",
    "tinselmoth",
    "--bot",
    folder,
    "--seed",
    "class",
    "--timeout",
    "30000",
    "--marks",
    marks,
  ]);
  expect(await downloaded(page, "Download marks")).toBe(readFileSync(marks, "utf8"));
});
