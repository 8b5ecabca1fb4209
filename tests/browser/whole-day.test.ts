import { mend } from "../../src/games/all.ts";
import { expect, PHONE, test } from "../support/browser.ts";
import { playOut, resultCard } from "../support/bubbles-page.ts";
import { solveByHints } from "../support/puzzle-page.ts";
import { button } from "../support/replays.ts";
import { playTinselmothOut } from "../support/tours.ts";

test("on a phone, each daily leads to the next, and the whole day is shared", async ({ visit }) => {
  const page = await visit("#/", { ...PHONE, timezoneId: "UTC", reducedMotion: "reduce" });
  await page.clock.setFixedTime("2027-03-14T18:48Z");
  await page.reload();

  async function follow(name: string) {
    await expect(page.getByRole("link", { name })).toBeInViewport();
    await page.waitForTimeout(1500);

    await page.getByRole("link", { name }).tap();
  }
  await follow("Today’s Bubbles");
  await playOut(page);
  await follow("Next: Stop the Tinselmoth");
  await expect(button(page, /^House 1/)).toBeVisible();
  await playTinselmothOut(page);
  await follow("Next: Drystone");
  await button(page, "Start").tap();
  while (!(await resultCard(page).isVisible())) await page.keyboard.press("Space");
  await follow("Next: Trails");
  await solveByHints(page);
  await follow("Next: Mend the Wall");
  const [solution] = mend.solutions(mend.start("daily-2027-03-14", { mode: "medium" }));
  for (const move of solution) {
    const [column, turns] = move.split(":").map(Number);
    for (const [name, times] of Object.entries({ Turn: turns, Left: 6, Right: column - 1, Lay: 1 }))
      for (let n = 0; n < times; n++) await button(page, name).press("Enter");
  }
  await expect(page.getByText("More in 5 h 12 min")).toBeVisible();
  await follow("See your day");

  await expect(button(page, "Share the day")).toBeEnabled();

  await button(page, "Share the day").tap();
  await expect(page.getByLabel("Text to copy")).toHaveValue(
    /^gridcade daily 2027-03-14\n(?:[★☆]{3} \D+ \d+\n){3}★☆☆ Trails\n★★★ Mend the Wall\n/,
  );

  await page.keyboard.press("Escape");
  await page.evaluate(() => location.assign("#/"));
  await expect(page.getByRole("link", { name: "Daily challenge" })).toContainText(
    /More in 5 h 12 min.*1 day in a row/,
  );
});
