import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/browser.ts";
import { gridcade, scratchFolder } from "../support/command.ts";
import { button, downloaded } from "../support/replays.ts";
import { CHROMEBOOK, WITH_PYTHON } from "../support/workshop-page.ts";

const LAST = "export default ({ moves }) => moves.at(-1);";
const ARENA = ["arena", "tag", "--seed", "both", "--games", "50", "--timeout", "30000"];

test("a bot is watched from both seats, and wins the same share as in the arena", async ({
  visit,
}) => {
  const page = await visit("#/workshop?game=tag&language=javascript&seed=both", CHROMEBOOK);
  await page.getByRole("textbox", { name: "Your bot" }).fill(LAST);
  await button(page, "Watch a game").click();
  const game = page.getByRole("tabpanel", { name: "Game" });
  await expect(game).toContainText("Your bot plays first, against greedy");
  await button(page, "Next game").click();
  await expect(game).toContainText("Your bot plays second");
  await expect(game).toContainText("Here greedy chose");

  await button(page, "Play 100 games").click();
  const bot = join(scratchFolder({ "bot.js": LAST }), "bot.js");
  const { stdout } = await gridcade([...ARENA, "--bot", bot, "greedy", "--json"]);
  const share = (100 * JSON.parse(stdout).bots[0].mean).toFixed(1);
  await expect(page.getByRole("row", { name: /^greedy/ })).toContainText(
    `greedy${share}%`,
    WITH_PYTHON,
  );
  await page.getByRole("button", { name: /^Watch its worst loss/ }).click();
  await expect(async () => {
    await page.getByRole("slider", { name: "Turn" }).press("End");
    await expect(game).toContainText("Your bot lost to", { timeout: 500 });
  }).toPass();
});

test("a class plays a round robin, with the same marks as in the arena", async ({ visit }) => {
  const folder = scratchFolder({
    "ada.js": LAST,
    "bo.py": 'import random\ndef choose(turn):\n    return random.choice(turn["moves"])',
    "cy.js": 'export default () => "z9";',
    "di.js": "export default (",
    "notes.txt": "Not a bot",
  });
  const page = await visit("#/marking?game=tag&seed=both");
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await expect(page.getByRole("rowheader")).toHaveCount(4, WITH_PYTHON);
  await expect(page.getByRole("rowheader", { name: /^cy/ })).toContainText("forfeits");
  await expect(page.getByText("the same 50 boards from both seats")).toBeVisible();
  await expect(page.getByText("Left out")).toContainText("notes.txt");

  const marks = join(scratchFolder(), "marks.csv");
  await gridcade([...ARENA, "--bot", folder, "--marks", marks]);
  expect(await downloaded(page, "Download marks")).toBe(readFileSync(marks, "utf8"));
});
