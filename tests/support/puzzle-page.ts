import type { Page } from "@playwright/test";
import { expect } from "./browser.ts";

export const square = (page: Page, name: string) => page.locator(`[role=grid] [name=${name}]`);

/** Solves a puzzle of Trails by playing each square that a hint names. */
export async function solveByHints(page: Page) {
  const hint = page.getByRole("button", { name: "Hint" });
  const told = page.locator(".hinter");
  await page.emulateMedia({ reducedMotion: "reduce" });
  do {
    await hint.press("Enter");
    await hint.press("Enter");
    await expect(told).toContainText("Play");
    await square(page, /Play (\w\d)/.exec(await told.textContent())[1]).press("Enter");
    await expect(told.locator("p")).toHaveCount(0);
  } while (await hint.isVisible());
  await expect(page.locator(".result .primary")).toBeFocused();
}
