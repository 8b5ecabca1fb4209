// The IndexedDB and the links that release 1 wrote. Never write them again to make a test pass.
import type { Page } from "@playwright/test";
import { STONES } from "../../src/games/drystone/stones.ts";
import { bubbles } from "../../src/index.ts";
import { expect, test } from "../support/browser.ts";
import { button, expectSquares, playOut, resultCard } from "../support/bubbles-page.ts";
import {
  BROWSER_GAMES,
  LINKED_SCORES,
  LINKS,
  oldBrowserData,
  PLAYER,
  serveOldGames,
  THAT_DAY,
  THAT_EVENING,
} from "../support/release-1.ts";
import { downloaded, STILL } from "../support/replays.ts";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const score = (page: Page) => page.getByRole("status", { name: "Score" });
const bestTen = (page: Page) => page.getByRole("region", { name: "Best ten" });
const house = (page: Page, number: number, state: string) =>
  page.getByRole("button", { name: new RegExp(`^House ${number},.*(${state})`) });
const go = (page: Page, hash: string) => page.goto(new URL(hash, page.url()).href);

/** Runs in the page, and makes the database as the dump describes it. */
async function restore({ name, version, stores, localStorage: items }) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, records } of stores) {
      const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index.name, index.keyPath);
      for (const { key, value } of records) store.put(value, keyPath ? undefined : key);
    }
  };
  await new Promise((resolve, reject) => {
    request.onsuccess = resolve;
    request.onerror = reject;
  });
  request.result.close();
  Object.assign(localStorage, items);
}

/** Opens an address that evening, in a browser that release 1 has used. */
async function comeBack(visit, hash: string, server?: string): Promise<Page> {
  // This file is on the site, but runs none of its code.
  const page = await visit(`${server ?? ""}licences.txt`, { ...STILL, timezoneId: "UTC" });
  await page.evaluate(restore, oldBrowserData(server));
  await page.clock.setSystemTime(THAT_EVENING);
  await go(page, `./${hash}`);
  return page;
}

const KINDS = { ".": "empty", o: "bubble", "#": "blocker" };

function expectBoard(page: Page, { board }) {
  const squares = board.flatMap((row, y) =>
    [...row].map((mark, x) => `${"abcdefgh"[x]}${y + 1}, ${KINDS[mark]}`),
  );
  return expectSquares(page, squares);
}

async function expectStreet(page: Page, { houses, escapes, score: points }) {
  await expect(page.getByRole("button", { name: /^House \d/ })).toHaveCount(houses.length);
  for (const { number } of houses.filter(({ safe }) => safe))
    await expect(house(page, number, "safe|caught")).toBeVisible();
  for (const robbery of escapes) await expect(house(page, robbery.house, "robbed")).toBeVisible();
  await expect(score(page)).toHaveText(String(points));
}

async function expectWall(page: Page, { queue, score: points }) {
  const name = `Next: ${queue.map((initial) => STONES[initial].name).join(", ")}`;
  await expect(page.getByRole("img", { name, includeHidden: true })).toBeAttached();
  await expect(score(page)).toHaveText(String(points));
}

test("the records have every result, with its name and its replay", async ({ visit }) => {
  const page = await comeBack(visit, "#/records");
  for (const [game, mode, points] of [
    ["Bubbles", "Classic", 72],
    ["Drystone", "Seasons", 8],
    ["Stop the Tinselmoth", "Hard", 460],
  ] as const) {
    await page.getByRole("radio", { name: game }).check();
    await page.getByRole("radio", { name: mode }).check();
    await expect(bestTen(page).locator("b").first()).toHaveText(String(points));
  }
  await expect(bestTen(page)).toContainText(PLAYER);

  const { finished, unfinished } = JSON.parse(await downloaded(page, "Export"));
  const scores = finished.map(({ result, replay }) => [result.practice, replay.score]);
  expect(scores).toEqual([
    [null, 72],
    ["seed", 56],
    [null, 460],
    [null, 8],
  ]);
  // Seven saves have moves, and the ranked game of Bubbles had only a ticket.
  expect(unfinished).toHaveLength(8);
  await expect(page.getByRole("alert")).toBeHidden();

  await bestTen(page).getByRole("link").first().click();
  await page.getByRole("slider").press("End");
  await expect(score(page)).toHaveText("460");
});

test("Bubbles goes on as practice after its undo", async ({ visit }) => {
  const page = await comeBack(visit, "#/");
  await link(page, "Continue Bubbles").click();
  await expectBoard(page, BROWSER_GAMES.undone.view);
  await playOut(page);
  await expect(resultCard(page)).toContainText("a move was taken back");
});

test("the game that was left comes back", async ({ visit }) => {
  const page = await comeBack(visit, "#/bubbles?mode=classic");
  await button(page, "Mode: Classic").click();
  await button(page, "Back to my last game").click();
  await expectBoard(page, BROWSER_GAMES.left.view);
});

test("the Tinselmoth's hinted game and the daily challenges are as they were", async ({
  visit,
}) => {
  const page = await comeBack(visit, "#/tinselmoth?mode=easy");
  await expectStreet(page, BROWSER_GAMES.hinted.view);
  await go(page, "#/");
  await expect(link(page, "Today’s Bubbles, played")).toBeVisible();
  await go(page, `#/tinselmoth?daily=${THAT_DAY}`);
  await expectStreet(page, BROWSER_GAMES.daily.view);
});

test("Drystone goes on, with every setting", async ({ visit }) => {
  const page = await comeBack(visit, "#/drystone?mode=calm");
  await expectWall(page, BROWSER_GAMES.calm.view);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Settings").first().click();
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await expect(page.getByLabel("Sound and buzz")).not.toBeChecked();
  await expect(page.getByLabel("Delay before repeat")).toHaveValue("120");
  await expect(page.getByLabel("Repeat rate")).toHaveValue("20");
  await expect(page.getByLabel("Soft drop")).toHaveValue("10");
  await expect(button(page, "Swap V")).toBeVisible();
});

test("the ranked games go on by their tickets", async ({ visit }) => {
  const page = await comeBack(visit, "#/drystone?mode=seasons&ranked=1", await serveOldGames());
  await expectWall(page, BROWSER_GAMES.ranked.view);
  await go(page, "#/bubbles?mode=foresight&ranked=1");
  await expect(button(page, "c3, bubble")).toBeVisible();
});

test("each kind of link opens what it did", async ({ visit }) => {
  const page = await visit("#/", { ...STILL, timezoneId: "UTC" });
  // A day later, the replay of that daily challenge gives nothing away, so it opens without a question.
  await page.clock.setSystemTime(THAT_EVENING + 86_400_000);
  const follow = (name: string) => go(page, `?${name}${new URL(LINKS[name]).hash}`);
  for (const [name, points] of Object.entries(LINKED_SCORES)) {
    await follow(name);
    await page.getByRole("slider").press("End");
    await expect(score(page)).toHaveText(String(points));
  }
  for (const [name, seed, mode, toBeat] of [
    ["challenge", "monday", "foresight", 56],
    ["daily", `daily-${THAT_DAY}`, "classic", 72],
  ] as const) {
    await follow(name);
    await expect(page.getByText(`To beat: ${toBeat}`)).toBeVisible();
    await button(page, "d4, empty").click();
    await expectBoard(page, bubbles.view(bubbles.play(bubbles.start(seed, { mode }), "d4")));
  }
  await follow("position");
  await expect(page.getByRole("img", { name: /In play: Slab/ })).toBeVisible();
});
