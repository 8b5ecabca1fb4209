import { expect, test } from "../support/browser.ts";
import { button, playOut, resultCard } from "../support/bubbles-page.ts";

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
