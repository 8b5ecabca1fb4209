import { bubblesNarrator } from "../../src/narration/bubbles.ts";
import { drystoneNarrator } from "../../src/narration/drystone.ts";
import { tinselmothNarrator } from "../../src/narration/tinselmoth.ts";
import { expect, PHONE, test } from "../support/browser.ts";

const WAYS_IN = {
  "Play Bubbles": "#/lesson",
  "Easy: Stop the Tinselmoth": "#/tinselmoth?mode=easy",
  "Medium: Stop the Tinselmoth": "#/tinselmoth?mode=medium",
  "Hard: Stop the Tinselmoth": "#/tinselmoth?mode=hard",
  "Play Drystone": "#/drystone",
  "Daily challenge": "#/daily",
  Records: "#/records",
  "Build it yourself": "#/workshop",
  Teachers: "#/marking",
  "Trails Puzzles": "#/ladder?game=trails",
  "Mend the Wall Puzzles": "#/ladder?game=mend",
  "Line counter": "#/lines",
};

test("every game is in sight and one tap away, on any screen", async ({ visit }) => {
  const page = await visit("");
  for (const [width, height] of [
    [320, 568],
    [844, 390],
    [820, 1180],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    for (const [name, href] of Object.entries(WAYS_IN)) {
      const link = page.getByRole("link", { name });
      await expect(link).toHaveAttribute("href", href);
      await expect(link).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("a tap on a card's picture starts its game, and Back leads home", async ({ visit }) => {
  const page = await visit("", PHONE);
  const card = page.locator("section", { hasText: "Bubbles" });
  await card.tap({ position: { x: 220, y: 120 } });
  await expect(page.getByRole("button", { name: "a1, empty" })).toBeVisible();
  await page.getByRole("link", { name: "Back" }).tap();
  await expect(card).toBeVisible();
});

test("a tile leads back into its game in progress", async ({ visit }) => {
  const page = await visit("#/tag?rival=friend", PHONE);
  await page
    .getByRole("button", { name: /, empty/ })
    .first()
    .tap();
  await expect(page.getByText("Dart's turn.").first()).toBeVisible();
  await page.getByRole("link", { name: "Back" }).tap();
  await page.getByRole("link", { name: "Tag Continue" }).tap();
  await expect(page.getByText("Dart's turn.").first()).toBeVisible();
});

test("each game's rules are one tap away, and hand the focus back", async ({ visit }) => {
  const page = await visit("", PHONE);
  for (const [title, { steps }] of [
    ["Bubbles", bubblesNarrator],
    ["Stop the Tinselmoth", tinselmothNarrator],
    ["Drystone", drystoneNarrator],
  ] as const) {
    const opener = page.getByRole("button", { name: `How to play ${title}` });
    await opener.press("Enter");
    await expect(page.getByRole("dialog")).toContainText(steps[0].text);
    await page.getByRole("button", { name: "Got it" }).tap();
    await expect(opener).toBeFocused();
  }
});
