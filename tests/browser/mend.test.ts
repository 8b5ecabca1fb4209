import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "../support/browser.ts";
import { swipe } from "../support/finger.ts";

const KNOWN = "#/mend?heights=[2,2,0,0,5,3]&line=6&stones=WPLSAC";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const spoken = (page: Page) => page.locator("main > [role=status]");

/** The middle of a cell of the known wall, which is drawn 8 cells wide and 9 high. */
async function pointAt(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = await page.getByRole("application").boundingBox();
  return [box.x + ((x + 1.5) * box.width) / 8, box.y + ((8.5 - y) * box.height) / 9];
}

test("the first step takes one tap", async ({ visit }) => {
  const page = await visit("#/mend?step=1", PHONE);
  await button(page, "Lay").tap();
  await expect(page.getByRole("heading", { name: "The wall is mended!" })).toBeVisible();
});

test("a finger aims, turns and drags, and a refused place says why", async ({ visit }) => {
  const page = await visit(KNOWN, PHONE);
  await button(page, "Lay").tap();
  await expect(page.locator(".say")).toContainText("leaves a gap in column 3");
  await page.touchscreen.tap(...(await pointAt(page, 2, 6)));
  await expect(spoken(page)).toContainText("columns 2 to 3, upright, notch bottom right");
  await swipe(page, [...(await pointAt(page, 1, 3)), 0], [...(await pointAt(page, 4, 3)), 200]);
  await expect(spoken(page)).toContainText("columns 5 to 6, upright");
  await button(page, "Turn").dblclick();
  await expect(spoken(page)).toContainText("upright, notch top left");
  await page.touchscreen.tap(...(await pointAt(page, 0, 2)));
  await button(page, "Lay").tap();
  await expect(page.getByRole("img", { name: /The wall/ })).toHaveAccessibleName(
    /4, 5, 0, 0, 5, 3.*To come: Lintel, Slab, Arch and Corner/,
  );
});

test("keys alone lead into a dead end, out of it, and to the solution", async ({ visit }) => {
  const page = await visit("#/mend?heights=[0,1,3,3]&line=3&stones=PL");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await expect(button(page, "Hint")).toBeVisible();
  await press("ArrowUp", "ArrowLeft", "Enter");
  await expect(spoken(page)).toContainText("The Lintel has no place.");
  await press("u");
  await expect(spoken(page)).toContainText("The Pebble has 2 places.");
  await press("ArrowUp", "Enter", "ArrowDown", "Enter");
  await expect(page.getByRole("heading", { name: "The wall is mended!" })).toBeVisible();
});

test.for([
  [360, 640],
  [844, 390],
])("at %i by %i, all ten stones and the tools are in sight", async ([width, height], { visit }) => {
  const address = "#/mend?heights=[9,9,9,9,9,9,9,9,9]&line=15&stones=SSSSWWWWAA";
  const page = await visit(address, { ...PHONE, viewport: { width, height } });
  for (const part of [".plank", ".wall", ".buttons", ".tools"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".plank > g")).toHaveCount(9);
});

test("the editor takes taps and keys, and a wall that shrinks and grows loses nothing", async ({
  visit,
}) => {
  const page = await visit("#/draw?game=mend", PHONE);
  const count = page.locator(".draw-desk [role=status]");
  await expect(count).toContainText("One solution");
  const last = page.getByRole("slider").last();
  await last.press("ArrowDown");
  await expect(count).toContainText("the wall is missing 6");
  await last.tap({ position: { x: 20, y: 80 } });
  await button(page, "Add: Pebble").tap();
  await expect(count).toContainText("2 solutions");
  for (const name of ["Columns: one less", "Line: one less", "Columns: one more", "Line: one more"])
    await button(page, name).tap();
  const heights = () =>
    page.getByRole("slider").evaluateAll((all) => all.map((each) => each.ariaValueNow).join(""));
  await expect.poll(heights).toBe("331031");
  await page.getByRole("link", { name: "Try it" }).tap();
  await expect(spoken(page)).toContainText("3, 3, 1, 0, 3, 1");
});

test("a step's tip goes once its first stone is laid, and a tap aims as it says", async ({
  visit,
}) => {
  const page = await visit("#/mend?step=7");
  await expect(page.locator(".say")).toContainText("tap a marked place");
  const place = await page.locator(".place").first().boundingBox();
  await page.mouse.click(place.x + place.width / 3, place.y + place.height / 3);
  await expect(spoken(page)).toContainText("It fits.");
  await page.keyboard.press("Enter");
  await expect(page.locator(".say")).not.toContainText("tap a marked place");
});
