import type { Locator, Page } from "@playwright/test";
import { DESKTOP, expect, PHONE, test } from "../support/browser.ts";
import { button } from "../support/bubbles-page.ts";
import { dropped, expectPhase, paintedRow, strike, underClock } from "../support/drystone-page.ts";
import { translatePage } from "../support/reach.ts";

const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;
const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" } as const;
const STREET = "#/tinselmoth?mode=hard&seed=s5";

/** Taps one place twice, 180 ms apart by the events' own times, and waits for `between` meanwhile. */
async function doubleTap(page: Page, control: Locator, between: Locator) {
  const { x, y, width, height } = await control.boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.18]) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await session.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp,
    });
    await expect(between).toBeVisible();
  }
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
  await expect(between).toBeVisible();
}

/** Whether the page took the key, so that the browser leaves it alone. */
const isTaken = (page: Page, init: KeyboardEventInit) =>
  page.evaluate((init) => {
    const event = new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true });
    return !document.activeElement.dispatchEvent(event);
  }, init);

test("a double tap does not act on what its first tap brought up", async ({ visit }) => {
  const lesson = await visit("#/lesson", STILL_PHONE);
  await button(lesson, "f4, empty").press("Enter");
  await doubleTap(lesson, button(lesson, "Next"), lesson.getByText("Lesson 2 of"));
  await doubleTap(lesson, button(lesson, "Settings"), lesson.getByRole("dialog"));

  const page = await visit("#/tinselmoth", STILL_PHONE);
  await page.evaluate(() => {
    document.body.onclick = () => document.body.append("[tap]");
  });
  await doubleTap(page, button(page, "Medium"), button(page, "House 1"));
  expect((await page.textContent("body")).match(/\[tap]/g)).toHaveLength(1);
});

test("a tap that closes a dialog does not reach the page", async ({ visit }) => {
  const page = await visit("#/bubbles?seed=a", STILL_PHONE);
  await button(page, "Settings").tap();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.touchscreen.tap(34, 28);
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(page.url()).toContain("#/bubbles");
});

test("a game opens with the focus on its board, and has it back after a tip", async ({ visit }) => {
  const page = await visit(STREET, STILL);
  await expect(button(page, "House 1")).toBeFocused();
  const tip = page.getByRole("note", { name: "Tip" });
  await expect(tip).toBeVisible();
  while (await tip.isVisible()) await tip.getByRole("button").press("Enter");
  await expect(button(page, "House 1")).toBeFocused();
});

test("a key counts on any layout, and is kept from the browser while held", async ({ visit }) => {
  const page = await visit(STREET, STILL);
  await expect(button(page, "House 1")).toBeFocused();
  for (const [key, code, isUsed] of [
    ["в", "KeyD", true],
    ["d", "KeyH", true],
    [";", "KeyD", false],
    ["'", "Digit4", true],
    ["2", "Numpad2", true],
    ["u", "KeyU", true],
    ["q", "KeyQ", false],
  ] as const) {
    for (const repeat of [false, true])
      expect(await isTaken(page, { key, code, repeat }), `${key} on ${code}`).toBe(isUsed);
  }
});

test("the keypad's arrows move a stone, and Command ends a held key", async ({ visit }) => {
  const page = await underClock(visit, "mode=calm&seed=a&queue=LLLL");
  await isTaken(page, { key: "ArrowLeft", code: "Numpad4" });
  await isTaken(page, { key: "Meta", code: "MetaLeft", metaKey: true });
  await page.clock.runFor(1000);
  expect(await dropped(page)).toBe("..xxx....");
});

test("a palm neither ends a drag nor keeps a finger out", async ({ visit }) => {
  const page = await visit("#/drystone?mode=calm&seed=a&queue=LLLL", STILL_PHONE);
  await expectPhase(page, "playing");
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const palms = [1, 2].map((id) => ({ id, x: 250, y: 400 + 50 * id }));
  const finger = (x: number) => ({ id: 0, x, y: 300 });
  await touch("touchStart", palms[0]);
  await touch("touchStart", palms[0], finger(250));
  await touch("touchMove", palms[0], finger(210));
  await touch("touchStart", ...palms, finger(210));
  await touch("touchMove", ...palms, finger(60));
  await touch("touchCancel");
  await strike(page, "Space");
  await expect.poll(() => paintedRow(page)).toBe("xxx......");
});

test("a flick starts no fling", async ({ visit }) => {
  const page = await visit("#/drystone?mode=calm&seed=a", STILL_PHONE);
  await expectPhase(page, "playing");
  // Chrome swallows the tap that stops a fling, and a flick whose moves are cancelled starts none.
  const isCancelled = await page
    .locator(".touch-field")
    .evaluate((field) => !field.dispatchEvent(new TouchEvent("touchmove", { cancelable: true })));
  expect(isCancelled).toBe(true);
});

test("figures go on changing on a translated page, and are translated anew", async ({ visit }) => {
  const page = await visit("#/drystone?mode=calm&seed=a&queue=LLLL", STILL);
  await expectPhase(page, "playing");
  await page.evaluate(translatePage);
  await strike(
    page,
    "ArrowLeft ArrowLeft ArrowLeft Space Space ArrowRight ArrowRight ArrowRight Space",
  );
  await expect(page.locator(".figures dd").last()).toHaveText("1");
  await expect(page.locator(".figures dd font").last()).toHaveText("1");
});
