import { expect, test } from "../support/browser.ts";
import { resultCard } from "../support/bubbles-page.ts";

test.for(["ending", "enter-result", "{result,enter-result}"])(
  "a game whose %s cannot be fetched says so, and has its result after a reload",
  async (code, { visit }) => {
    const page = await visit("#/");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.route(`**/${code}-*.js`, (route) => route.abort());
    await page.evaluate(() => location.assign("#/bubbles?seed=a"));
    await expect(page.getByRole("grid")).toBeVisible();
    await page.evaluate(async () => {
      for (let tap = 0; tap < 2000 && !document.body.textContent?.includes("is saved."); tap++) {
        document.querySelector<HTMLElement>('[aria-label$=", empty"]')?.click();
        await (tap % 10 === 0 ? new Promise((resolve) => setTimeout(resolve)) : Promise.resolve());
      }
    });
    await expect(page.getByRole("alert")).toContainText("Your game is saved.");
    await page.unrouteAll();
    await page.reload();
    await expect(resultCard(page)).toBeVisible();
  },
);
