import type { Page } from "@playwright/test";
import { DESKTOP, expect, PHONE, test } from "../support/browser.ts";
import { button, expectPhase, score, strike } from "../support/drystone-page.ts";

const reading = (page: Page) => page.locator(".reading");
const tip = (page: Page) => page.getByRole("region", { name: "Tip" });

test("calm is played from the announcements alone", async ({ visit }) => {
  const page = await visit("#/drystone?mode=calm&seed=a&columns=5&rows=4&queue=LPALSSS");
  const hears = async (code: string, words: string | RegExp) => {
    await strike(page, code);
    await expect(reading(page)).toHaveText(words);
  };
  await expect(reading(page)).toHaveText(
    "Lintel, flat, underside level, top 1 1 1, columns 2 to 4. Lands snug in row 1.",
  );
  await expect(page.getByRole("img", { name: /^The wall/ })).toHaveAccessibleDescription(
    /S or 1 reads the stone, W or 2 the wall/,
  );
  await hears("ArrowLeft", "To columns 1 to 3, snug in row 1.");
  await hears("Space", /^Pebble, flat.*columns 2 to 3\. Lands snug in row 2\.$/);
  await hears("KeyW", "Heights: 1, 1, 1, 0, 0. 3 rows to spare. No gaps.");
  await hears("ArrowRight", "To columns 3 to 4, over a gap in row 2.");
  await hears("ArrowRight", "To columns 4 to 5, snug in row 1.");
  await hears("Space", /^Arch, flat, underside 0 1 0, top 2 2 2.*over a gap in row 1\.$/);
  await expect(page.getByText("Pebble set snug: 22 points. 1 row sinks.")).toBeAttached();
  await hears("Space", /^Lintel/);
  await hears("Digit2", "Heights: 0, 2, 2, 2, 0. 2 rows to spare. Gaps: row 1, column 3.");
  await hears("ArrowUp", "Now upright, underside level, top 3, column 3, snug in row 3.");
  await hears("KeyC", /^Slab/);
  await hears("KeyN", /^Next: Slab, Slab, \w+\. Barrow: Lintel, used\. Mortar: 0 buckets/);
  await hears("KeyS", /^Slab.*Lands snug in row 3\.$/);
  await hears("Space", /Lands snug in row 5\.$/);
  await strike(page, "Space");
  await expect(page.locator("[aria-live]", { hasText: "outgrown its posts." })).toBeAttached();
});

test("a newcomer is shown the keys, then a snug stone, and only once", async ({ visit }) => {
  const page = await visit("#/drystone?mode=calm&seed=a&queue=PPPPPPP", DESKTOP);
  for (const words of [/Space drops/, /snug/]) {
    await expect(tip(page)).toContainText(words);
    for (let stone = 0; stone < 3; stone++) await strike(page, "Space");
  }
  await expect(tip(page)).toBeHidden();
  await button(page, "New game").click();
  await expect(score(page)).toHaveText("0");
  await expect(reading(page)).toContainText("row 1");
  await expect(tip(page)).toBeHidden();
});

test("a phone's tip names the gestures, holds nothing up and can be skipped", async ({ visit }) => {
  const page = await visit("#/drystone?seed=a", PHONE);
  await expectPhase(page, "playing");
  await expect(tip(page)).toContainText("tap to turn");
  await button(page, "Skip the tips").tap();
  await expect(tip(page)).toBeHidden();
  await expectPhase(page, "playing");
});

test("the hint's card covers neither the stone nor its place", async ({ visit }) => {
  const page = await visit("#/drystone?mode=calm&seed=a&queue=S", PHONE);
  await expect(reading(page)).toContainText("Slab");
  for (let row = 0; row < 3; row++) await strike(page, "ArrowDown");
  await button(page, "Hint").tap();
  const card = await page.getByRole("region", { name: "The hint" }).boundingBox();
  const wall = await page.locator(".wall").boundingBox();
  const topOfRow = (row: number) => wall.y + wall.height * (1 - row / 18);
  expect(card.y).toBeGreaterThan(topOfRow(12));
  expect(card.y + card.height).toBeLessThan(topOfRow(3));
});

test("a stone that sets before the commentary is fetched is still told", async ({ visit }) => {
  const page = await visit("#/");
  const held = [];
  await page.route("**/overlays-*.js", (route) => held.push(route));
  await page.goto(new URL("#/drystone?mode=calm&seed=a&queue=L", page.url()).href);
  await expectPhase(page, "playing");
  await strike(page, "Space");
  await expect(score(page)).toHaveText("1");
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.getByText("Lintel set snug: 1 point.")).toBeAttached();
});
