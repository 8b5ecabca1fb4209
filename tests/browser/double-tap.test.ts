import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "../support/browser.ts";

const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" } as const;

/** Taps each named button at its own time in milliseconds, whatever the machine's load. */
async function tapAt(page: Page, ...taps: [name: string, time: number][]) {
  for (const [name, time] of taps) {
    await page.locator(`button[aria-label^="${name}"]`).evaluate((button, value) => {
      const tap = new MouseEvent("click", { bubbles: true });
      button.dispatchEvent(Object.defineProperty(tap, "timeStamp", { value }));
      return new Promise(requestAnimationFrame);
    }, time);
  }
}

test.for([
  ["the same square within 300 ms is ignored", "d4", 299, "empty"],
  ["the same square after 300 ms counts", "d4", 301, "bubble"],
  ["another square counts at once", "h1", 1, "bubble"],
] as const)("a second tap on %s", async ([, square, time, content], { visit }) => {
  // The first tap pops d4, which leaves it empty for the second.
  const board = JSON.stringify(Array(8).fill("........").with(3, "ooo....."));
  const page = await visit(`#/bubbles?${new URLSearchParams({ seed: "a", board })}`, STILL_PHONE);
  await tapAt(page, ["d4", 0], [square, time], ["a8", 1000]);
  await expect(page.getByRole("button", { name: "a8, bubble" })).toBeVisible();
  await expect(page.getByRole("button", { name: `${square}, ${content}` })).toBeVisible();
});

test.for([
  ["the same house within 300 ms is ignored", "House 7", 299, "Round 1 of 5"],
  ["the same house after 300 ms counts", "House 7", 301, "Round 2 of 5"],
  ["another house counts at once", "House 6", 1, "Round 2 of 5"],
] as const)("a second tap on %s", async ([, house, time, round], { visit }) => {
  const page = await visit("#/tinselmoth?mode=hard&seed=s5", STILL_PHONE);
  await tapAt(page, ["House 7", 0], [house, time]);
  await expect(page.getByText(round, { exact: true })).toBeVisible();
});
