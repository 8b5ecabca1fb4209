import { DESKTOP, expect, test } from "../support/browser.ts";
import { resultCard } from "../support/bubbles-page.ts";
import { button, COUNTDOWN, expectPhase, score } from "../support/drystone-page.ts";

test("a calm game is stopped, recorded, and takes no more keys", async ({ visit }) => {
  const page = await visit("#/drystone?mode=calm", { ...DESKTOP, reducedMotion: "reduce" });
  const stop = button(page, "Stop and record");
  await expect(stop).toBeDisabled();
  await page.keyboard.press("Space");
  await stop.click();
  await button(page, "Build on").click();
  await expect(resultCard(page)).toBeHidden();
  await stop.click();
  await button(page, "Stop here").click();
  await expectPhase(page, "over");
  await expect(resultCard(page)).toContainText("You put down your tools");
  const points = await score(page).textContent();
  await page.keyboard.press("p");
  await expect(button(page, "Resume")).toBeHidden();
  await page.reload();
  await expect(resultCard(page)).toBeVisible();
  await expect(score(page)).toHaveText(points);
  await button(page, "Play again").click();
  await expectPhase(page, "playing");
});

test("a first daily starts its clock only after the controls have been shown", async ({
  visit,
}) => {
  const page = await visit("#/");
  await page.clock.install({ time: new Date(2027, 2, 14, 12) });
  await page.goto(new URL("?clocked#/drystone?daily=2027-03-14", page.url()).href);
  const card = page.getByRole("region", { name: "Before you start" });
  await expect(card).toContainText("drops");
  await page.reload();
  await expect(button(page, "Start")).toBeFocused();
  await page.clock.runFor(COUNTDOWN + 3_000);
  await expect(page.locator('dt:text-is("Time") + dd')).toHaveText("0:00");
  await page.keyboard.press("Enter");
  await expectPhase(page, "playing");
  await button(page, "Pause").click();
  await expect(button(page, "Resume")).toBeVisible();
});
