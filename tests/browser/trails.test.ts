import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "../support/browser.ts";
import { square } from "../support/puzzle-page.ts";

const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" } as const;

// biome-ignore format: a row for each stretch or two of the ladder
const FIRST_STEPS = [
  "d5", "d4", "d3", "c5",
  "f5 e5", "c6 d5", "e3 e4", "c3 c2", "g3 f4",
  "b6 c5 d4", "b6 a5 b4", "d5 e6 d7", "f4 e3 f2", "c7 b6 c5", "b3 c4 c5",
  "h4 h3 g2", "a1 b2 c2", "a4 b3 a2", "a4 b5 a6", "b3 a4 b5",
];

const spoken = (page: Page) => page.locator("main > [role=status].unseen");

test("the first twenty steps are climbed by touch", async ({ visit }) => {
  const page = await visit("#/trails?step=1", STILL_PHONE);
  await expect(page.locator(".say")).toHaveText("Fill the gap: four in a row pop.");
  for (const [index, moves] of FIRST_STEPS.entries()) {
    await expect(page.getByText(`Step ${index + 1} of 60`)).toBeVisible();
    for (const name of moves.split(" ")) await square(page, name).tap();
    await page.getByRole("button", { name: "Next", exact: true }).tap();
  }
  await expect(page.getByText("Step 21 of 60")).toBeVisible();
});

test("the trail is drawn, what may come next glows, and the rest is refused", async ({ visit }) => {
  const page = await visit("#/trails?step=14", STILL_PHONE);
  for (const name of ["c7", "b6"]) await square(page, name).tap();
  await square(page, "h1").tap();
  await expect(page.locator(".say")).toHaveText("h1 does not touch b6, the square just played.");
  await page.reload();
  await expect(page.locator(".bead")).toHaveText(["1", "2"]);
  await expect(page.locator(".glowing")).toHaveCount(6);
  await expect(page.getByRole("img", { name: "1 to place" })).toBeVisible();
  await square(page, "a5").tap();
  await expect(page.locator(".say")).toHaveText("No bubble is left to place.");
  await expect(page.locator(".glowing")).toHaveCount(0);
});

test("it is played by keyboard and by ear", async ({ visit }) => {
  const page = await visit("#/trails?step=7");
  await expect(spoken(page)).toContainText("Still to pop: c4, d4, f4, e5 and e6.");
  await square(page, "d4").focus();
  for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(spoken(page)).toContainText("1 to place. Next: d2, e2, f2, d3, f3 or e4.");
  await expect(square(page, "e4")).toHaveAttribute(
    "aria-description",
    "Can be next. Pops 7 bubbles.",
  );
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(spoken(page)).toContainText("2 lines at once! Every bubble popped.");
});

test("the editor paints with each brush, and a second stroke rubs out", async ({ visit }) => {
  const page = await visit("#/draw?game=trails", STILL_PHONE);
  for (const [brush, name, content] of [
    ["Blocker", "c4", "blocker"],
    ["Bubble", "a1", "bubble"],
    ["Bubble", "d4", "empty"],
    ["Empty", "c4", "empty"],
  ]) {
    await page.getByRole("radio", { name: brush, exact: true }).check();
    await square(page, name).tap();
    await expect(square(page, name)).toHaveAccessibleName(`${name}, ${content}`);
  }
});
