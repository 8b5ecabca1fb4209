import type { Page } from "@playwright/test";
import { dailyGames } from "../../src/games/catalogue.ts";
import { packReplay } from "../../src/match/replay-code.ts";
import { localMatch, playOn } from "../support/arcade.ts";
import { DESKTOP, expect, test } from "../support/browser.ts";
import { button, expectSquares, playOut, resultCard, squaresOn } from "../support/bubbles-page.ts";

/** Thirteen hours ahead of UTC in November, so that the player's date is not the world's. */
const AUCKLAND = {
  ...DESKTOP,
  timezoneId: "Pacific/Auckland",
  permissions: ["clipboard-read", "clipboard-write"],
};

const link = (page: Page, name: string) => page.getByRole("link", { name });

async function reloadAt(page: Page, localTime: string) {
  await page.clock.setFixedTime(`${localTime}+13:00`);
  await page.reload();
}

test("a daily game keeps its date past midnight, and the next day's makes a streak", async ({
  visit,
}) => {
  const page = await visit("", AUCKLAND);
  await reloadAt(page, "2025-11-14T23:59");
  await link(page, "Today’s Bubbles").click();
  await button(page, "d4, empty").click();
  const position = await squaresOn(page);

  await reloadAt(page, "2025-11-15T00:01");
  await expectSquares(page, position);
  await expect(page.getByText("Daily, 14 Nov")).toBeVisible();
  const first = await playOut(page);
  await expect(resultCard(page)).not.toContainText("practice");

  await link(page, "Back").click();
  await expect(link(page, "Daily challenge")).toContainText(`0 of ${dailyGames.length} played`);
  await link(page, "Today’s Bubbles").click();
  const second = await playOut(page);
  await expect(resultCard(page).getByText("in a row")).toHaveText(["2 days in a row"]);

  await link(page, "Back").click();
  await link(page, "Today’s Bubbles, played").click();
  await expect(link(page, "Bubbles, 14 Nov")).toHaveText(String(first));
  await expect(page.getByRole("img", { name: /\d stars?/ })).toBeVisible();
  await button(page, "Share the day").click();
  await expect(page.getByRole("dialog", { name: "Code copied" })).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    "gridcade daily 2025-11-15",
    `☆☆☆ Bubbles ${second}`,
    ...dailyGames.slice(1).map(({ title }) => `··· ${title}`),
    "2 days in a row",
    expect.stringContaining("Open a shared game"),
    "gridcade#/daily",
  ]);
});

test("a second try and a past day are practice", async ({ visit }) => {
  const page = await visit("#/bubbles?daily=2025-11-14", AUCKLAND);
  await expect(page.getByText("Daily, 14 Nov")).toBeVisible();
  await playOut(page);
  await expect(resultCard(page)).toContainText("the challenge of another day");

  await link(page, "Back").click();
  await reloadAt(page, "2025-11-20T09:00");
  await link(page, "Today’s Bubbles").click();
  await playOut(page);
  await link(page, "Back").click();
  await reloadAt(page, "2025-11-20T09:30");
  await page.evaluate(() => location.assign("#/bubbles?daily=2025-11-20"));
  await expect(page.getByText("Practice · Daily, 20 Nov")).toBeVisible();
  await playOut(page);
  await expect(resultCard(page)).toContainText("a daily challenge has one try");
});

test("help in the one try comes after a warning, and the try then shows as used", async ({
  visit,
}) => {
  const page = await visit("#/daily", AUCKLAND);
  await reloadAt(page, "2025-11-14T09:00");
  await link(page, "Play Bubbles").click();
  await button(page, "d4, empty").click();
  const position = await squaresOn(page);
  for (const tool of ["Hint", "Undo"]) {
    await button(page, tool).click();
    await button(page, "Go on alone").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await expectSquares(page, position);
  await expect(page.locator(".hinter")).toHaveCount(0);

  await button(page, "Undo").click();
  await button(page, "Undo anyway").click();
  await expect(button(page, ", empty")).toHaveCount(64);
  await expect(page.getByText("This game is practice now")).toBeVisible();
  await playOut(page);
  await link(page, "Back").click();
  await expect(link(page, "Daily challenge")).toContainText(`1 of ${dailyGames.length} played`);
  await link(page, "Daily challenge").click();
  await link(page, "Practise Bubbles").click();
  await expect(page.getByText("Practice · Daily")).toBeVisible();
});

test("a sight of a challenge's deal comes after a question, and spends the try", async ({
  visit,
}) => {
  const page = await visit("#/daily", AUCKLAND);
  await reloadAt(page, "2025-11-14T09:00");
  const goTo = (hash: string) => page.evaluate((to) => location.assign(to), hash);
  const code = packReplay(playOn(localMatch("bubbles", "daily-2025-11-14")).replay);
  for (const address of [
    `#/replay?code=${code}`,
    `#/review?code=${code}`,
    "#/bubbles?seed=daily-2025-11-14",
  ]) {
    await goTo(address);
    await expect(link(page, "Play the challenge first")).toHaveAttribute(
      "href",
      /daily=2025-11-14/,
    );
    await page.goBack();
    await expect(link(page, "Play Bubbles")).toBeVisible();
  }

  await goTo(`#/replay?code=${code}`);
  await button(page, "Open it anyway").click();
  await button(page, "Share").click();
  await button(page, "Challenge a friend").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(/daily=2025-11-14&beat=\d+$/);
  await goTo("#/daily");
  await expect(link(page, "Practise Bubbles")).toBeVisible();

  await goTo("#/bubbles?daily=2025-11-15&beat=40");
  await expect(link(page, "Keep my try")).toBeVisible();
  await button(page, "Open it anyway").click();
  await expect(page.getByText("Practice · Daily, 15 Nov · To beat: 40")).toBeVisible();
});

test("pages keep up with a challenge that another tab finishes", async ({ visit }) => {
  const home = await visit("#/", AUCKLAND);
  await reloadAt(home, "2025-11-14T09:00");
  const tabs = [];
  for (const address of ["#/daily", "#/records", "#/"]) {
    tabs.push(await home.context().newPage());
    await tabs.at(-1).goto(new URL(address, home.url()).href);
  }
  const [daily, records, game] = tabs;
  await link(game, "Today’s Bubbles").click();
  await button(game, "d4, empty").click();
  await expect(link(home, "Continue Bubbles: Daily")).toBeVisible();
  const score = await playOut(game);
  await expect(link(home, "Daily challenge")).toContainText(`1 of ${dailyGames.length} played`);
  await expect(daily.getByText(`${score} points`)).toBeVisible();
  await expect(link(records, `Watch ${score}`).first()).toBeVisible();

  await button(records, "Clear records").click();
  await button(records, "Clear them for good").click();
  await expect(link(daily, "Practise Bubbles")).toBeVisible();
});

test("a page left open turns to the new day", async ({ visit }) => {
  const page = await visit("#/daily", AUCKLAND);
  await page.clock.install({ time: "2025-11-14T23:50+13:00" });
  await page.reload();
  await expect(page.getByText("Today, 14 Nov")).toBeVisible();
  await page.clock.fastForward("20:00");
  await link(page, "Play Tinselmoth").and(page.locator('[href$="2025-11-15"]')).click();
  await expect(button(page, "Mode: Medium")).toBeVisible();
});

test("a bad date or score to beat is refused with its cause", async ({ visit, site }) => {
  const page = await visit("");
  for (const [query, cause] of Object.entries({
    "daily=2025-02-30": "is not a date",
    "daily=2999-01-01": "is not out yet",
    "daily=2025-01-01&seed=a": "the same for everyone",
    "seed=a&beat=lots": "is a whole number",
  })) {
    await page.goto(`${site}#/bubbles?${query}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});
