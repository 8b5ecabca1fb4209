import type { Page } from "@playwright/test";
import { exportAll } from "../../src/match/export.ts";
import { device, finish } from "../support/arcade.ts";
import { expect, test } from "../support/browser.ts";
import { button, playOut, resultCard } from "../support/bubbles-page.ts";
import { choose, STILL } from "../support/replays.ts";

const link = (page: Page, name: string) => page.getByRole("link", { name });

test("Back from a review or replay leads to the result, and a new visit to a new game", async ({
  visit,
}) => {
  const page = await visit("#/bubbles?seed=a");
  const score = String(await playOut(page));
  const total = resultCard(page).getByRole("status", { name: "Score" });

  await page.getByRole("link", { name: "Review" }).click();
  await button(page, "Back").click();
  await expect(total).toHaveText(score);
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByRole("slider", { name: "Turn" })).toBeVisible();
  await page.goBack();
  await expect(total).toHaveText(score);

  await page.getByRole("link", { name: "Back" }).click();
  await expect(page.getByRole("link", { name: "Play Bubbles" })).toBeVisible();
  await page.evaluate(() => location.assign("#/bubbles?seed=a"));
  await expect(button(page, ", empty")).toHaveCount(64);
});

test("a game that changes as its page is left keeps its bookmark off the next page", async ({
  visit,
}) => {
  const page = await visit("#/bubbles?seed=a");
  await button(page, "d4, empty").click();
  await expect(button(page, "Undo")).toBeEnabled();
  // The address changes at once, and `hashchange` comes only after the undo.
  await page.evaluate(() => {
    location.assign("#/tinselmoth");
    document.querySelector<HTMLElement>('[aria-label="Undo"]').click();
  });
  await expect(button(page, "Hard")).toBeVisible();
  expect(await page.evaluate(() => history.state)).toEqual({ stepsBack: 1 });
});

test("a reload at the Tinselmoth's last round, and on its result, shows that result", async ({
  visit,
}) => {
  const page = await visit("#/tinselmoth?mode=easy&seed=s3", STILL);
  await expect(button(page, "House 3")).toBeVisible();
  await page.evaluate(async () => {
    while (!document.querySelector("main").textContent.includes("See the result")) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const ways = [
        "main .primary",
        "[aria-label^=Take]",
        "[aria-label^=House]:not([aria-disabled=true])",
      ];
      ways
        .map((way) => document.querySelector<HTMLElement>(way))
        .find(Boolean)
        ?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  const cards = [];
  for (const _ of [1, 2]) {
    await page.reload();
    await expect(button(page, "Play again")).toBeFocused();
    await expect(resultCard(page)).toContainText(/Accuracy \d+%.*The expert scored.*Escape Report/);
    cards.push(await resultCard(page).textContent());
  }
  expect(cards[1]).toBe(cards[0]);
});

test("the records offer a name and a challenge for a finished game", async ({ visit }) => {
  const arcade = await device().start();
  const { result } = await finish(arcade, { game: "tinselmoth", options: { mode: "easy" } });
  const page = await visit("#/records", STILL);
  await choose(page, "Import", await exportAll(arcade));
  const recent = page.getByRole("region", { name: "Recent games" });
  await recent.getByRole("link", { name: "Add a name" }).click();
  await page.getByRole("textbox").fill("Ada");
  await page.reload();
  await expect(page.getByRole("textbox")).toHaveValue("Ada");
  await button(page, "Back").click();
  await expect(recent.locator("bdi")).toHaveText("Ada");
  await expect(link(page, "Add a name")).toHaveCount(0);

  await recent.getByRole("button", { name: "challenge a friend" }).click();
  await page.getByRole("button", { name: "Challenge a friend", exact: true }).click();
  const challenge = new RegExp(`seed=\\w+&beat=${result.score}$`);
  await expect(page.getByLabel("Text to copy")).toHaveValue(challenge);
});

test("tapping Enter as a game ends does not dismiss its result", async ({ visit }) => {
  const page = await visit("#/bubbles?seed=a", STILL);
  await page.clock.install();
  await page.reload();
  await expect(page.getByRole("grid")).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(async () => {
    const { port1, port2 } = new MessageChannel();
    while (!document.querySelector(".ended")) {
      document.querySelector<HTMLElement>('[aria-label$=", empty"]')?.click();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    }
  });
  await expect(page.locator(".result")).toBeVisible();
  for (let taps = 0; taps < 10; taps++) {
    await page.keyboard.press("Enter");
    await page.clock.runFor(300);
  }
  await page.clock.runFor(1000);
  await expect(button(page, "Play again")).toBeFocused();
});
