import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "../support/browser.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name });
const link = (page: Page, name: string) => page.getByRole("link", { name });
const score = (page: Page) => page.getByRole("status", { name: "Score" });

async function tapUnderTheHand(page: Page) {
  const { x, y, width, height } = await page.locator(".pointed").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

test("a newcomer follows the hand through a line and a cross to a real game", async ({ visit }) => {
  const page = await visit("", PHONE);
  await link(page, "Play Bubbles").tap();
  await button(page, "a1, empty").tap();
  await expect(page.getByText("Try f4.")).toBeAttached();
  await expect(button(page, ", bubble")).toHaveCount(3);

  const repeats = await page.evaluate(() =>
    document
      .getAnimations()
      .map(({ effect }) => effect.getTiming())
      .filter(({ iterations }) => iterations > 1)
      .map(({ duration }) => Number(duration)),
  );
  expect(repeats).not.toEqual([]);
  expect(Math.min(...repeats)).toBeGreaterThan(1000 / 3);

  await tapUnderTheHand(page);
  await expect(score(page)).toHaveText("4");
  await button(page, "Next").tap();
  await tapUnderTheHand(page);
  await expect(score(page)).toHaveText("21");
  await expect(page.getByRole("img", { name: "Multiplier 3" })).toBeVisible();
  await page.getByRole("button", { name: "Play", exact: true }).tap();
  await expect(button(page, ", empty")).toHaveCount(64);
  await expect(link(page, "Show me how")).toHaveCount(0);

  await page.goBack();
  await page.reload();
  await expect(link(page, "Play Bubbles")).toHaveAttribute("href", "#/bubbles");
});

test("Enter alone takes the lesson, with Skip in sight on any screen", async ({ visit }) => {
  const page = await visit("#/lesson", { reducedMotion: "reduce" });
  for (const [name, width, height] of [
    ["f4, empty", 1440, 900],
    ["Next", 320, 568],
    ["e5, empty", 844, 390],
    ["Play", 640, 360],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(page.getByRole("button", { name, exact: true })).toBeFocused();
    await expect(button(page, "Skip")).toBeInViewport({ ratio: 0.99 });
    await page.keyboard.press("Enter");
  }
  await expect(page).toHaveURL(/#\/bubbles$/);
});

test("a game's address only offers the lesson, and Skip leads back to it", async ({ visit }) => {
  const page = await visit("#/bubbles?mode=foresight&seed=a");
  await expect(link(page, "Show me how")).toBeVisible();
  await button(page, "d4, empty").click();
  await expect(link(page, "Show me how")).toHaveCount(0);

  await button(page, "How to play").click();
  await link(page, "Try the lesson").click();
  await button(page, "Skip").click();
  await expect(button(page, "Mode: Foresight")).toBeVisible();
  await expect(button(page, "d4, bubble")).toBeVisible();
});
