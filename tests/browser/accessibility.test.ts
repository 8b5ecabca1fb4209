import type { Page, ViewportSize } from "@playwright/test";
import axe from "axe-core";
import { DESKTOP, expect, test } from "../support/browser.ts";
import { hasFocusInSight, obstructions, setFontSize } from "../support/reach.ts";
import { TOURS } from "../support/tours.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
/** The narrowest phone, and a window of 1280 by 720 at 200%. */
const TIGHT = [
  { width: 320, height: 568 },
  { width: 640, height: 360 },
];
const LAPTOP = { width: 1100, height: 734 };

/** Every rule in the light theme, and in the dark one the rules that colour can break. */
async function violationsOn(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async (tags) => {
    const found = [];
    const themes = { light: tags, dark: ["color-contrast", "link-in-text-block"] };
    for (const [theme, runOnly] of Object.entries(themes)) {
      document.documentElement.dataset.theme = theme;
      const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
      for (const { id, nodes } of violations)
        found.push(
          ...nodes.map((node) => `${theme}, ${id}, ${node.target}: ${node.failureSummary}`),
        );
    }
    delete document.documentElement.dataset.theme;
    return found;
  }, WCAG_22_AA);
}

async function resize(page: Page, size: ViewportSize) {
  await page.setViewportSize(size);
  // Some boards measure their room in one frame, and fit it in the next.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
}

function excessWidth(): number {
  const box = document.querySelector("dialog[open]") ?? document.documentElement;
  return box.scrollWidth - box.clientWidth;
}

/** Only a game's list of keys, or a pupil's program, is long enough to need scrolling. */
function excessHeightOfDialog(): number {
  const dialog = document.querySelector("dialog[open]:not(:has(.key-fields, .hand-in))");
  return dialog ? dialog.scrollHeight - dialog.clientHeight : 0;
}

function distanceFromCentre(): number {
  const box = document.querySelector(".paper main")?.getBoundingClientRect();
  return box ? Math.floor(Math.abs(box.left + box.right - document.body.clientWidth) / 2) : 0;
}

async function misfitsOn(page: Page): Promise<string[]> {
  const found = [];
  for (const [size, font, measure, fault] of [
    ...TIGHT.map((tight) => [tight, 16, excessWidth, "too wide"] as const),
    [SIDEWAYS, 16, excessHeightOfDialog, "too tall"],
    [DESKTOP.viewport, 16, distanceFromCentre, "off centre"],
    [LAPTOP, 32, excessWidth, "too wide"],
    [UPRIGHT, 32, excessWidth, "too wide"],
  ] as const) {
    if (font > 16) await setFontSize(page, font);
    await resize(page, size);
    const pixels = await page.evaluate(measure);
    const faults = await page.evaluate(obstructions);
    if (pixels > 0) faults.push(`${pixels} px ${fault}`);
    found.push(...faults.map((each) => `${each} at ${size.width} px, with ${font} px text`));
  }
  await setFontSize(page, 16);
  return found;
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`every screen meets WCAG 2.2 AA, and fits its window: ${name}`, async ({ visit }) => {
    const faults = [];
    await tour(
      (address) => visit(address, { viewport: UPRIGHT, reducedMotion: "reduce" }),
      async (page, screen) => {
        const found = [...(await violationsOn(page)), ...(await misfitsOn(page))];
        if (!(await page.evaluate(hasFocusInSight))) found.push("the focus is lost");
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      },
    );
    expect(faults).toEqual([]);
  });
}

test("every tab stop shows its focus, even in forced colours", async ({ visit }) => {
  for (const address of [
    "#/",
    "#/lines",
    "#/records",
    "#/ladder?game=mend",
    "#/bubbles?seed=a",
    "#/tinselmoth?mode=easy",
  ]) {
    const page = await visit(address, { forcedColors: "active", reducedMotion: "reduce" });
    await expect(page.getByRole("main")).toBeVisible();
    await page.locator(".bar :is(a, button)").first().focus();
    const stops = [await page.evaluate(focusRing)];
    do {
      await page.keyboard.press("Tab");
      stops.push(await page.evaluate(focusRing));
    } while (stops.at(-1));
    expect(stops.length).toBeGreaterThan(3);
    expect(stops.filter((stop) => stop?.hasRing === false)).toEqual([]);
    await page.close();
  }
});

/** The ring may be on a box around the control, or on a part of it. Null past the last stop. */
function focusRing() {
  const control = document.activeElement;
  if (control === document.body) return null;
  const parts = [control, control.closest("label, td, .card"), ...control.children].filter(Boolean);
  const hasRing = parts.some((part) =>
    [null, "::before", "::after"].some(
      (box) => getComputedStyle(part, box).outlineStyle !== "none",
    ),
  );
  return { control: control.outerHTML.slice(0, 100), hasRing };
}
