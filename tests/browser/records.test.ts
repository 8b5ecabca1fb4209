import type { Page } from "@playwright/test";
import { exportAll } from "../../src/match/export.ts";
import { importAll } from "../../src/match/import.ts";
import { device, finish } from "../support/arcade.ts";
import { expect, test } from "../support/browser.ts";
import { button, choose, downloaded, STILL } from "../support/replays.ts";

const NAME = "<img src=x>";

const region = (page: Page, name: string) => page.getByRole("region", { name });

/** The export of some games of Bubbles, and their scores in the order played. */
async function exportOf(games: number) {
  const arcade = await device().start();
  const scores = [];
  for (let n = 0; n < games; n++) {
    const { result } = await finish(arcade, { game: "bubbles" });
    await arcade.records.put({ ...result, name: NAME });
    scores.push(result.score);
  }
  return { text: await exportAll(arcade), scores };
}

async function withRecords(visit, text: string): Promise<Page> {
  const page = await visit("#/records", STILL);
  await choose(page, "Import", text);
  await expect(region(page, "Best ten")).toBeVisible();
  return page;
}

test("with no games there is a way to play, and the Tinselmoth's preset", async ({ visit }) => {
  const page = await visit("#/records");
  await expect(page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  await page.getByRole("radio", { name: "Stop the Tinselmoth" }).check();
  await page.getByRole("radio", { name: "Hard" }).check();
  await expect(region(page, "Best ten").getByRole("listitem")).toHaveText([/^280/]);
  await page.getByRole("link", { name: "Play Hard" }).click();
  await expect(page.getByRole("button", { name: /^House 3/ })).toBeVisible();
});

test("imported games are ranked and charted once, and names stay text", async ({ visit }) => {
  const { text, scores } = await exportOf(12);
  const page = await withRecords(visit, text);
  await choose(page, "Import", text);
  await expect(page.getByText("12 games were here already.")).toBeVisible();

  const best = region(page, "Best ten");
  const ranked = scores.toSorted((a, b) => b - a).slice(0, 10);
  await expect(best.locator("b")).toHaveText(ranked.map(String));
  await expect(best.getByText(NAME)).toHaveCount(10);
  const lastColumn = (name) => page.getByRole("table", { name }).locator("td:last-child");
  await expect(lastColumn("Trend")).toHaveText(scores.map(String));
  const bars = await lastColumn("Your scores").allTextContents();
  expect(bars.reduce((sum, count) => sum + Number(count), 0)).toBe(12);

  await page.setViewportSize({ width: 320, height: 568 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await best.getByRole("link").first().click();
  expect(JSON.parse(await downloaded(page, "Download")).score).toBe(ranked[0]);
});

test("a bad export is refused with its cause, and the data stays as it was", async ({ visit }) => {
  const page = await withRecords(visit, (await exportOf(2)).text);
  const before = await downloaded(page, "Export");
  const other = (await exportOf(2)).text;
  const forged = JSON.parse(other);
  forged.finished[1].result.score += 1;
  for (const [text, cause] of [
    [other.slice(0, 50), "cut short"],
    [other.replace('"version":1', '"version":2'), "newer version"],
    [other.replace('"unfinished":[]', '"unfinished":7'), "damaged"],
    [JSON.stringify(forged), "finished game 2"],
  ]) {
    await choose(page, "Import", text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.locator("input[type=file]").evaluate((field: HTMLInputElement) => {
    const part = new Blob([new Uint8Array(2 ** 20)]);
    const files = new DataTransfer();
    files.items.add(new File(Array(501).fill(part), "huge.json"));
    field.files = files.files;
    field.dispatchEvent(new Event("change"));
  });
  await expect(page.getByRole("alert")).toContainText("too large");
  expect(await downloaded(page, "Export")).toBe(before);

  const elsewhere = device();
  const imported = await importAll(await elsewhere.start(), elsewhere.store, before);
  expect(imported.finished).toBe(2);
});

test("records are cleared only after asking", async ({ visit }) => {
  const page = await withRecords(visit, (await exportOf(2)).text);
  await button(page, "Clear records").click();
  await button(page, "Keep them").click();
  await page.reload();
  await expect(region(page, "Best ten").getByRole("link")).toHaveCount(2);
  await button(page, "Clear records").click();
  await button(page, "Clear them for good").click();
  await expect(page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  expect(JSON.parse(await downloaded(page, "Export")).finished).toEqual([]);
});

test("an export is whole after the browser has closed the page's storage", async ({ visit }) => {
  const page = await withRecords(visit, (await exportOf(2)).text);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return transaction.apply(this, given);
    };
  });
  expect(JSON.parse(await downloaded(page, "Export")).finished).toHaveLength(2);
});

const offer = (page: Page) => page.getByRole("complementary", { name: "Backup" });

/** Adds games, and gives the number of offers that home then shows. */
async function offersAfter(page: Page, games: number) {
  const { text } = await exportOf(games);
  await page.getByRole("link", { name: "Records" }).click();
  await choose(page, "Import", text);
  await expect(region(page, "Your data").getByRole("status")).toContainText("Added");
  await button(page, "Back").click();
  await expect(page.getByRole("link", { name: "Records" })).toBeVisible();
  return offer(page).count();
}

test("a backup is offered after five games, and again only after twenty more", async ({
  visit,
}) => {
  const page = await visit("#/", STILL);
  expect(await offersAfter(page, 4)).toBe(0);
  expect(await offersAfter(page, 1)).toBe(1);
  await button(page, "Not now").click();
  await expect(offer(page)).toBeHidden();
  await expect(page.getByRole("link", { name: "Records" })).toBeFocused();
  await page.reload();
  expect(await offersAfter(page, 19)).toBe(0);
  expect(await offersAfter(page, 1)).toBe(1);
  expect(JSON.parse(await downloaded(page, "Export")).finished).toHaveLength(25);
  await expect(offer(page)).toContainText("Exported as");
  expect(await offersAfter(page, 1)).toBe(0);
});

test("a note of a backup that has only its time still puts the next offer off", async ({
  visit,
}) => {
  const page = await visit("#/", STILL);
  expect(await offersAfter(page, 5)).toBe(1);
  await page.evaluate(async () => {
    const text = '{ "format": "gridcade-backup", "version": 1, "settledAt": 4000000000000 }';
    const opening = indexedDB.open("gridcade");
    await new Promise((resolve) => Object.assign(opening, { onsuccess: resolve }));
    const texts = opening.result.transaction("texts", "readwrite").objectStore("texts");
    texts.put({ shelf: "notes", key: "backup", text });
  });
  await page.reload();
  await expect(page.getByRole("link", { name: "Records" })).toBeVisible();
  expect(await offersAfter(page, 19)).toBe(0);
  expect(await offersAfter(page, 1)).toBe(1);
});

test("no backup is offered by a browser that has promised to keep the data", async ({ visit }) => {
  const page = await visit("#/", STILL);
  await page.evaluate("navigator.storage.persisted = async () => true; 0");
  expect(await offersAfter(page, 5)).toBe(0);
  // Over plain http there is no way to ask.
  await page.evaluate(() => void Object.defineProperty(navigator, "storage", { value: undefined }));
  expect(await offersAfter(page, 1)).toBe(1);
});
