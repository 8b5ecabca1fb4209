import type { Page } from "@playwright/test";
import { openDatabase } from "../../src/server/database.ts";
import { createGame, finishGame } from "../../src/server/game-table.ts";
import { enterScore } from "../../src/server/score-table.ts";
import { expect, PHONE, test } from "../support/browser.ts";
import { button } from "../support/bubbles-page.ts";
import { scratchFile, serve } from "../support/http-api.ts";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const PUPILS = Array.from({ length: 34 }, (_, n) => `Konstantina ${n + 1}`);

const rows = (page: Page) => page.locator(".leaderboard li a");

/** A server whose first 40 places all belong to one of 35 names. */
async function keenClass() {
  const place = scratchFile();
  const database = await openDatabase(place);
  async function enter(name: string, score: number) {
    const { id } = await createGame(database, { game: "bubbles", mode: "classic", rules: 1 });
    await finishGame(database, id, { figures: { score, standing: -score }, replay: "{}" });
    return enterScore(database, id, { name });
  }
  for (let n = 0; n < 40; n++) await enter(n % 2 ? "KEEN" : "Keen", 20_000 - n);
  for (const [n, name] of PUPILS.entries()) await enter(name, 10_000 - n);
  return { ...(await serve(place)), enter, close: () => database.destroy() };
}

/** Counts the wake locks that are held, and lets a test hide the tab. */
function pretendWakeLock() {
  const held = new Set();
  async function request() {
    const lock = { release: async () => held.delete(lock) };
    held.add(lock);
    return lock;
  }
  function hide(value: boolean) {
    if (value) held.clear();
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  Object.assign(window, { held, hide });
}

const expectLocks = (page: Page, count: number) =>
  expect.poll(() => page.evaluate("held.size")).toBe(count);

test("a projector shows a class of 35, each name once, and keeps up", async ({ visit }) => {
  const server = await keenClass();
  const page = await visit(`${server.url}#/leaderboard`, PROJECTOR);
  await expect(rows(page).locator("bdi")).toHaveText(["Keen", ...PUPILS]);
  const names = await rows(page)
    .locator("bdi")
    .evaluateAll((all) =>
      all.map((name) => ({
        isLarge: Number.parseFloat(getComputedStyle(name).fontSize) >= 20,
        isWhole: name.scrollWidth <= name.clientWidth,
      })),
    );
  expect(names).toEqual(Array(35).fill({ isLarge: true, isWhole: true }));
  const size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]";
  expect(await page.evaluate(size)).toEqual([1280, 720]);

  await page.route("**/api/**", (route) => route.abort());
  await expect(page.getByText("newer scores may be missing")).toBeVisible();
  await expect(rows(page)).toHaveCount(35);
  await server.enter(PUPILS[33], 30_000);
  await page.unroute("**/api/**");
  await expect(rows(page).first()).toContainText(PUPILS[33]);
  await expect(rows(page)).toHaveCount(35);
  await server.close();
});

test("a new entry that is not its name's best is still found", async ({ visit }) => {
  const server = await keenClass();
  const { replayId } = await server.enter("Keen", 7);
  await server.close();
  const page = await visit(`${server.url}#/leaderboard?page=3&own=${replayId}`, PHONE);
  const own = page.locator(".leaderboard [aria-current=true]");
  await expect(own.locator("b")).toHaveText("7");
  await expect(own).toBeInViewport();
  await page.getByRole("radio", { name: "Each name’s best" }).check();
  await expect(rows(page)).toHaveCount(35);
  await page.reload();
  await expect(rows(page)).toHaveCount(35);
});

test("the screen stays awake on the leaderboard and while a replay plays", async ({
  visit,
  site,
}) => {
  const page = await visit("about:blank");
  await page.addInitScript(pretendWakeLock);
  await page.goto(`${site}#/leaderboard`);
  await expectLocks(page, 1);
  await page.evaluate("hide(true)");
  await expectLocks(page, 0);
  await page.evaluate("hide(false)");
  await expectLocks(page, 1);
  await page.goto(`${site}#/`);
  await expectLocks(page, 0);
  await page.goto(`${site}#/replay?bot=bubbles`);
  await expectLocks(page, 1);
  await button(page, "Pause").click();
  await expectLocks(page, 0);
});

test.for([
  ["missing", "undefined"],
  ["refused", "{ request: () => Promise.reject(new Error('Low battery')) }"],
])("a replay plays where the wake lock is %s", async ([, wakeLock], { visit, site }) => {
  const page = await visit("about:blank");
  await page.addInitScript(`Object.defineProperty(navigator, "wakeLock", { value: ${wakeLock} })`);
  await page.goto(`${site}#/replay?bot=bubbles`);
  await expect(page.getByRole("status", { name: "Score" })).toHaveText(/[1-9]/);
  await button(page, "Pause").click();
});

test("sound comes back after an interruption", async ({ visit, site }) => {
  const page = await visit("about:blank");
  await page.addInitScript(`
    window.audioState = "interrupted";
    Object.defineProperty(AudioContext.prototype, "state", { get: () => audioState });
    AudioContext.prototype.resume = async () => { audioState = "running"; };`);
  await page.goto(`${site}#/bubbles?seed=a`);
  await page.locator('[aria-label$=", empty"]').first().click();
  await expect.poll(() => page.evaluate("audioState")).toBe("running");
});
