import { rockOf } from "../../src/web/boards/wall-rocks.ts";
import { expect, test } from "../support/browser.ts";
import { STILL } from "../support/replays.ts";

test("a bubble and a blocker differ in outline", async ({ visit }) => {
  const board = JSON.stringify(["o#......", ...Array(7).fill("........")]);
  const page = await visit(`#/bubbles?${new URLSearchParams({ board })}`, STILL);
  const [bubble, blocker] = await Promise.all(
    ["bubble", "blocker"].map((kind) => page.locator(`main .${kind}`).first().evaluate(silhouette)),
  );
  const differing = bubble.filter((isCovered, pixel) => isCovered !== blocker[pixel]);
  expect(differing.length / bubble.length).toBeGreaterThan(0.05);
});

/** Which pixels a sprite's picture covers. */
async function silhouette(sprite: Element): Promise<boolean[]> {
  const picture = new Image();
  picture.src = JSON.parse(getComputedStyle(sprite, "::before").backgroundImage.slice(4, -1));
  await picture.decode();
  const pen = new OffscreenCanvas(48, 48).getContext("2d");
  pen.drawImage(picture, 0, 0, 48, 48);
  const { data } = pen.getImageData(0, 0, 48, 48);
  return Array.from({ length: 48 * 48 }, (_, pixel) => data[4 * pixel + 3] > 0);
}

test("what is true of a house is written on it", async ({ visit }) => {
  const page = await visit("#/tinselmoth?mode=hard&seed=a", STILL);
  await page.getByRole("button", { name: /^House 3/ }).click();
  const marked = page.getByRole("button", { name: /^House \d, / });
  await expect(marked.first()).toBeVisible();
  for (const house of await marked.all())
    await expect(house).toContainText((await house.getAttribute("aria-label")).split(", ")[1]);
});

test("each kind of stone has its own grain, even when broken to one cell", () => {
  const kinds = [..."PLCWAS"];
  const lines = kinds.map((kind) =>
    rockOf(kind)
      .grain.map((layer) => layer([[0, 0]], 1).d)
      .join(),
  );
  expect(new Set(lines).size).toBe(kinds.length);
});
