import type { Page } from "@playwright/test";
import { DESKTOP, expect, PHONE, test } from "../support/browser.ts";
import { button, expectPhase, paintedRow, strike } from "../support/drystone-page.ts";

const SIDEWAYS = { width: 844, height: 390 };
const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  SIDEWAYS,
  { width: 1440, height: 900 },
];

/** Those of `parts` that `card` lies over. */
function coveredBy(page: Page, card: string, parts: string) {
  return page.locator(card).evaluate((card, parts) => {
    const over = card.getBoundingClientRect();
    const isUnder = ({ left, right, top, bottom }) =>
      right > over.left && left < over.right && bottom > over.top && top < over.bottom;
    return [...document.querySelectorAll(parts)]
      .filter((part) => isUnder(part.getBoundingClientRect()))
      .map((part) => part.outerHTML.slice(0, 80));
  }, parts);
}

test("the tip and the pause card leave the game and its tools in sight", async ({ visit }) => {
  const page = await visit("#/drystone?seed=a", PHONE);
  await button(page, "Pause").tap();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect(page.locator(".queue")).toHaveCSS("opacity", "1");
    const always = ".tally, .figures, .dial svg, .tools .btn, .barrow, .thumbs .btn";
    const covered = [
      ...(await coveredBy(page, ".wall-tip", `${always}, .queue, .wall`)),
      ...(await coveredBy(page, ".pause", always)),
    ];
    expect(covered, `${screen.width}×${screen.height}`).toEqual([]);
  }
});

test("on a tall phone the wall is large, and the level is shown once", async ({ visit }) => {
  const page = await visit("#/drystone?mode=calm&seed=a&level=7", PHONE);
  await page.setViewportSize({ width: 390, height: 844 });
  const wall = await page.locator(".wall").boundingBox();
  expect(wall.width / 11).toBeGreaterThanOrEqual(31);
  await expect(page.getByRole("img", { name: "Level 7" })).toBeVisible();
  await expect(page.getByText("7", { exact: true })).toHaveCount(1);
});

test("sideways, the picker shows every mode, every slider and Start at once", async ({ visit }) => {
  const page = await visit("#/drystone?mode=calm&seed=a", { ...PHONE, viewport: SIDEWAYS });
  await button(page, "Mode: Calm").tap();
  await expect(page.getByRole("slider")).toHaveCount(3);
  for (const field of await page.locator("dialog form :is(input, button)").all())
    await expect(field).toBeInViewport({ ratio: 0.99 });
});

test.for([
  ["no-preference", ["Summer"]],
  ["reduce", []],
] as const)("a season blows in once (motion: %s)", async ([reducedMotion, turns], { visit }) => {
  const page = await visit(`#/drystone?seed=a&level=3&columns=6&queue=${"S".repeat(8)}`, {
    ...DESKTOP,
    reducedMotion,
  });
  await expectPhase(page, "playing");
  await page.locator(".key-hints").waitFor();
  await page.evaluate(() => {
    globalThis.turns = [];
    addEventListener("animationstart", ({ target }) => {
      if (target.matches(".season-turn p")) globalThis.turns.push(target.textContent);
    });
  });
  const twoRows = "ArrowLeft Space ArrowRight ArrowRight Space";
  await strike(page, Array(4).fill(twoRows).join(" "));
  await expect(page.locator(".site")).toHaveAttribute("data-season", "Summer");
  await expect(page.getByRole("heading", { name: "Summer" })).toBeVisible();
  await expect.poll(() => page.evaluate(() => globalThis.turns)).toEqual(turns);
  await expect(page.locator(".season-turn")).toHaveCount(0);
});

test("a row sinks under moss, with dust and points, and an undo plays nothing", async ({
  visit,
}) => {
  const page = await visit("#/drystone?mode=calm&seed=a&columns=4&queue=PPP", {
    ...DESKTOP,
    reducedMotion: "no-preference",
  });
  await expectPhase(page, "playing");
  await strike(page, "ArrowLeft Space");
  await expect(page.locator(".wall-points")).toHaveText("+1");
  await page.evaluate(() => {
    globalThis.played = new Set();
    document.querySelector(".wall").addEventListener("animationstart", (event) => {
      globalThis.played.add((event as AnimationEvent).animationName);
    });
  });
  await strike(page, "ArrowRight Space");
  await expect
    .poll(() => page.evaluate(() => [...globalThis.played].sort()))
    .toEqual(["wall-dust", "wall-moss", "wall-points", "wall-sink", "wall-streak"]);
  await expect(page.locator(".wall-points")).toHaveText("+22");
  await expect(page.locator(".wall-slice")).toHaveCount(0);
  await expect(page.locator(".wall-aim")).toHaveText("Snug");
  await button(page, "Undo").click();
  await expect.poll(() => paintedRow(page)).toBe("xx.......");
  await expect(page.locator(".wall-points, .wall-slice")).toHaveCount(0);
});
