import type { Page } from "@playwright/test";
import { layStones } from "../support/aimed-page.ts";
import { expect, PHONE, test } from "../support/browser.ts";
import { startGridcade, urlOf } from "../support/command.ts";

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const score = (page: Page) => page.locator("output[aria-label=Score]");
const wall = (page: Page) => page.getByRole("img", { name: /The wall/ });

/** Taps a cell of a low wall, which is drawn 11 cells wide and 12 high. */
async function tap(page: Page, x: number, y: number) {
  const box = await page.getByRole("application").boundingBox();
  await page.touchscreen.tap(
    box.x + ((x + 1.5) * box.width) / 11,
    box.y + ((11.5 - y) * box.height) / 12,
  );
}

test("a finger is told why a place is refused, and a complete row sinks", async ({ visit }) => {
  const page = await visit("#/one-over-two?queue=LLPL", PHONE);
  await expect(page.locator(".place")).toHaveCount(16);
  await layStones(page, "1:0 4:0");
  await tap(page, 0, 1);
  await expect(page.locator(".say")).toContainText("rest on one Lintel only");
  await expect(page.locator(".wall-hint.played")).toBeVisible();
  await tap(page, 5, 1);
  await expect(page.locator(".say")).toContainText("leaves a gap in column 7");
  await tap(page, 2, 1);
  await button(page, "Lay").tap();
  await expect(score(page)).toHaveText("3");
  await layStones(page, "7:0");
  await expect(page.locator(".say")).toContainText("1 row sank.");
  await page.reload();
  await expect(wall(page)).toHaveAccessibleName(/0, 0, 1, 1, 0, 0, 0, 0, 0\. The string is at 15/);
});

test("a stone with no place asks for a toss, and ends the game after the last", async ({
  visit,
}) => {
  const page = await visit("#/one-over-two?queue=LLLLSSSS", PHONE);
  await expect(button(page, "Lay")).toBeVisible();
  await layStones(page, "2:1 4:1 6:1 8:1");
  await expect(button(page, "Lay")).toBeDisabled();
  await page.keyboard.press("Enter");
  await expect(page.locator(".say")).toContainText("The Slab has no place, so toss it.");
  await button(page, "Toss, 3 left").dblclick();
  await expect(button(page, "Toss, 2 left")).toBeVisible();
  await layStones(page, "toss toss");
  await expect(page.getByRole("heading", { name: "The Slab has no place" })).toBeVisible();
});

test.for([
  [360, 640, 26],
  [844, 390, 24],
])(
  "at %i by %i all is in sight, and a cell has %i px",
  async ([width, height, cell], { visit }) => {
    const page = await visit("#/one-over-two", { ...PHONE, viewport: { width, height } });
    for (const part of [".plank", ".wall", ".buttons", ".tools"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    expect((await page.locator(".guides").boundingBox()).width / 9).toBeGreaterThanOrEqual(cell);
  },
);

test("undo gives a toss back, and makes the game practice", async ({ visit }) => {
  const page = await visit("#/one-over-two");
  await button(page, "Toss, 3 left").click();
  await button(page, "Undo").click();
  await expect(button(page, "Toss, 3 left")).toBeVisible();
  await expect(page.locator(".bar")).toContainText("Practice");
});

test("a hint aims the stone, and Lay follows it", async ({ visit }) => {
  const page = await visit("#/one-over-two?queue=LLLLP");
  await expect(button(page, "Hint")).toBeVisible();
  await layStones(page, "2:1 4:1 6:1 8:1");
  await button(page, "Hint").click();
  await expect(page.locator("main > [role=status]")).toContainText("upright. It fits.");
  await button(page, "Lay").click();
  await expect(score(page)).toHaveText("5");
});

test("a ranked game reaches the leaderboard, which offers only ranked games", async ({ visit }) => {
  const url = await urlOf(startGridcade(["serve", "--port", "0", "--rate", "0"]));
  const page = await visit(`${url}#/leaderboard?game=one-over-two`, { reducedMotion: "reduce" });
  await expect(page.locator(".game-tabs label")).toHaveText([
    /Bubbles/,
    /Tinselmoth/,
    /Drystone/,
    "One over Two",
  ]);
  await page.getByRole("link", { name: "Play ranked" }).click();
  const spoken = page.locator("main > [role=status]");
  await expect(button(page, "Lay")).toBeVisible();
  while (await button(page, "Lay").isVisible()) {
    const answered = page.waitForResponse("**/moves");
    const before = await wall(page).getAttribute("aria-label");
    const keys = (await button(page, "Lay").isDisabled()) ? ["t"] : ["ArrowDown", "Enter"];
    for (const key of keys) await page.keyboard.press(key);
    await answered;
    await expect(wall(page)).not.toHaveAttribute("aria-label", before);
  }
  await expect(spoken).toContainText("no toss is left");
  await page.getByRole("textbox").fill("Zoë");
  const entered = page.waitForResponse("**/score");
  await page.keyboard.press("Enter");
  const { score: points } = await (await entered).json();
  await page.goto(`${url}#/leaderboard?game=one-over-two`);
  await expect(page.locator(".leaderboard li b")).toHaveText(String(points));
  await page.locator(".leaderboard li a").click();
  await expect(wall(page)).toBeVisible();
});
