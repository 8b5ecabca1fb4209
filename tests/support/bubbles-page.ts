import type { Page } from "@playwright/test";
import { expect } from "./browser.ts";

export const button = (page: Page, name: string) => page.getByRole("button", { name });

export const resultCard = (page: Page) => page.getByRole("region", { name: "Result" });

export async function squaresOn(page: Page) {
  await expect(page.getByRole("grid")).toBeVisible();
  return page.locator("[role=grid] button").evaluateAll((all) => all.map((each) => each.ariaLabel));
}

export async function expectSquares(page: Page, squares: unknown) {
  await expect.poll(() => squaresOn(page)).toEqual(squares);
}

/** Fills the first empty square until the game ends, and returns the score on the card. */
export async function playOut(page: Page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.getByRole("grid")).toBeVisible();
  await page.evaluate(async () => {
    for (let tap = 1; !document.querySelector(".ended"); tap++) {
      document.querySelector<HTMLElement>('[aria-label$=", empty"]')?.click();
      // Painting costs as much as playing, so only every tenth tap leaves time for a frame.
      await (tap % 10 === 0 ? new Promise((resolve) => setTimeout(resolve)) : Promise.resolve());
    }
  });
  await expect(button(page, "Play again")).toBeFocused();
  return Number(await page.getByRole("status", { name: "Score" }).textContent());
}
