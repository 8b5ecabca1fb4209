import { expect, test } from "../support/browser.ts";
import { button } from "../support/replays.ts";
import { CHROMEBOOK } from "../support/workshop-page.ts";

const JAVASCRIPT = "#/workshop?game=bubbles&language=javascript";
const botBox = (page) => page.getByRole("textbox", { name: "Your bot" });

test("a JavaScript bot is watched and stepped through, and a fault stops on its board", async ({
  visit,
}) => {
  const page = await visit(JAVASCRIPT, CHROMEBOOK);
  await botBox(page).fill(`import { bubbles } from "gridcade";
export default async ({ view, moves, turn }) => {
  console.log("<i>next</i>", bubbles.view(bubbles.play(bubbles.suppose(view, "a"), moves[0])).turn);
  if (turn === 3) view.nothing.here;
  return moves[0];
};`);
  await button(page, "Watch a game").dblclick();
  const game = page.getByRole("tabpanel", { name: "Game" });
  await expect(game.getByRole("alert")).toContainText("Line 4: TypeError");
  await expect(game).toContainText("turn 3");
  await expect(page.locator(".marked-line")).toContainText("view.nothing.here");
  await button(page, "Previous turn").click();
  await expect(game).toContainText("<i>next</i> 3");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650);
});

test("a bot reaches no storage and no network, and an endless one is stopped", async ({
  visit,
  site,
}) => {
  const page = await visit(JAVASCRIPT, CHROMEBOOK);
  await botBox(
    page,
  ).fill(`const tries = [() => fetch("${site}"), () => import("${site}theme.js"), () => indexedDB.open("gridcade"), () => caches.keys()];
export default async () => {
  const outcomes = await Promise.allSettled(tries.map(async (each) => each()));
  console.log(outcomes.map(({ status }) => status).join());
};`);
  await button(page, "Watch a game").click();
  await expect(page.getByText("rejected,rejected,rejected,rejected")).toBeVisible();

  await botBox(page).fill("export default () => { for (;;); };");
  await button(page, "Play 100 games").click();
  await button(page, "Stop").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await botBox(page).fill("export default ({ moves }) => moves[0];");
  await button(page, "Play 100 games").click();
  await expect(page.getByRole("list", { name: "Verdicts" })).toContainText(
    /expert leads your bot by .* the difference is real/,
  );
  const mean = await page.getByRole("status", { name: "Mean score" }).textContent();
  await page.getByRole("link", { name: /^Replay the worst game/ }).click();
  await expect(page.getByRole("button", { name: "Take over" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("status", { name: "Mean score" })).toHaveText(mean);
});
