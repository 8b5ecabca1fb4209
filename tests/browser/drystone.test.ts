import type { Page } from "@playwright/test";
import { DESKTOP, expect, PHONE, test } from "../support/browser.ts";
import { button, paintedRow, score, strike } from "../support/drystone-page.ts";
import { swipe } from "../support/finger.ts";

/** Three Lintels laid flat across the wall score 26, and only if each lands where it was sent. */
const LINTELS = "#/drystone?mode=calm&seed=a&queue=LLLP";

async function playing(opening: Promise<Page>) {
  const page = await opening;
  await expect(page.locator(".site")).toHaveAttribute("data-phase", "playing");
  return page;
}

async function press(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** How many animation frames the game asks for while ten go by. */
function framesAskedFor(page: Page) {
  return page.evaluate(async () => {
    const real = requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (callback) => {
      asked++;
      return real(callback);
    };
    for (let frame = 0; frame < 10; frame++) await new Promise(real);
    window.requestAnimationFrame = real;
    return asked;
  });
}

test.for(["no-preference", "reduce"] as const)(
  "keys lay a row, which is drawn, scored, told and sunk (motion: %s)",
  async (reducedMotion, { visit }) => {
    const page = await playing(visit(LINTELS, { ...DESKTOP, reducedMotion }));
    await strike(
      page,
      "ArrowLeft ArrowLeft ArrowLeft Space ArrowRight ArrowRight ArrowRight Space",
    );
    await expect.poll(() => paintedRow(page)).toBe("xxx...xxx");
    await strike(page, "KeyX KeyZ Space");
    await expect(score(page)).toHaveText("26");
    await expect(page.locator("main [aria-live=polite]").first()).toHaveText(
      "Lintel set snug: 23 points. 1 row sinks.",
    );
    await expect.poll(() => paintedRow(page)).toBe(".........");
  },
);

test("a drag moves, a tap turns and a flick drops", async ({ visit }) => {
  const page = await playing(visit(LINTELS, PHONE));
  await swipe(page, [250, 400, 0], [200, 402, 200], [130, 400, 400]);
  await swipe(page, [200, 300, 0], [205, 350, 30], [215, 420, 60]);
  await expect.poll(() => paintedRow(page)).toBe("xxx......");
  await swipe(page, [200, 300, 0]);
  await button(page, "Drop").tap();
  await expect.poll(() => paintedRow(page)).toBe("xxx.x....");
});

test("a swipe that starts on the board leaves the page where it is", async ({ visit }) => {
  const page = await playing(visit(LINTELS, PHONE));
  await page.evaluate(() => {
    document.body.style.paddingBottom = "2000px";
    addEventListener("pointercancel", () => document.body.classList.add("taken-by-browser"));
  });
  await swipe(page, [200, 500, 0], [200, 400, 30], [200, 250, 60]);
  await expect(button(page, "Swap for the Lintel in the barrow")).toBeVisible();
  await swipe(page, [200, 250, 0], [200, 400, 30], [200, 500, 60]);
  await expect(score(page)).toHaveText("1");
  await expect(page.locator(".taken-by-browser")).toHaveCount(0);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the barrow takes a stone once, and mortar fills a gap", async ({ visit }) => {
  const page = await playing(visit("#/drystone?mode=repair&seed=a&queue=AP"));
  await button(page, "Swap: the barrow is empty").click();
  await expect(button(page, "Swap for the Arch in the barrow")).toBeDisabled();
  await button(page, "Mortar: 1 bucket").click();
  await expect(button(page, "Mortar: 0 buckets")).toBeDisabled();
  await expect(page.locator("main [aria-live=polite]").first()).toContainText("Mortar fills");
});

test("losing the focus or opening a dialog pauses, and nothing runs meanwhile", async ({
  visit,
}) => {
  const page = await playing(visit("#/drystone?seed=a"));
  expect(await framesAskedFor(page)).toBeGreaterThan(0);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(button(page, "Resume")).toBeFocused();
  await expect.poll(() => framesAskedFor(page)).toBe(0);
  await press(page, "Space");
  await playing(Promise.resolve(page));

  await button(page, "How to play").click();
  await expect(page.locator(".step-picture svg")).toHaveCount(3);
  await press(page, "Escape");
  await expect(button(page, "Resume")).toBeFocused();
  await expect(score(page)).toHaveText("0");
});

test("a held Space drops one stone, and does not dismiss the result", async ({ visit }) => {
  const page = await playing(visit("#/drystone?mode=calm&seed=a&rows=4&columns=4&queue=SSS"));
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expect(score(page)).toHaveText("1");
  await press(page, "Space");
  await page.keyboard.down("Space");
  await expect(button(page, "Play again")).toBeFocused();
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expect.poll(() => framesAskedFor(page)).toBe(0);
  await expect(
    page.getByRole("heading", { name: "The wall has outgrown its posts" }),
  ).toBeVisible();
  await press(page, "KeyR");
  await expect(score(page)).toHaveText("0");
});

test("the result waits for a player who goes on dropping stones", async ({ visit }) => {
  const page = await playing(visit("#/drystone?mode=calm&seed=a&rows=4&columns=4&queue=SSS"));
  // From the page itself, where a busy machine cannot stretch the gaps between the presses.
  const wasOpen = await page.evaluate(async () => {
    for (let presses = 0; presses < 20; presses += Number(!!document.querySelector(".result"))) {
      for (const type of ["keydown", "keyup"])
        dispatchEvent(new KeyboardEvent(type, { code: "Space", key: " " }));
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return !document.querySelector<HTMLElement>(".result").inert;
  });
  expect(wasOpen).toBe(false);
  await expect(button(page, "Play again")).toBeFocused();
});

test.for(["rows=15&columns=9", "rows=4&columns=4", "rows=40&columns=20"])(
  "with %s, everything is in sight and clear of the wall on any screen",
  async (size, { visit }) => {
    const page = await playing(visit(`#/drystone?mode=calm&seed=a&${size}`, PHONE));
    for (const [width, height] of [
      [320, 568],
      [390, 844],
      [844, 390],
      [820, 1180],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      const faults = await page.evaluate(() => {
        const posts = document.querySelector(".wall").getBoundingClientRect();
        const cell =
          posts.width /
          (Number(getComputedStyle(document.querySelector(".site")).getPropertyValue("--columns")) +
            2);
        const isOutside = (box) =>
          box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
        const hidesWall = (box) =>
          box.right > posts.left + cell &&
          box.left < posts.right - cell &&
          box.bottom > posts.top &&
          box.top < posts.bottom;
        const parts = [
          ...document.querySelectorAll("button, output, .queue, .run, .figures, .dial svg"),
        ];
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [
          ...parts
            .filter(
              (part) =>
                isOutside(part.getBoundingClientRect()) || hidesWall(part.getBoundingClientRect()),
            )
            .map((part) => part.outerHTML.slice(0, 80)),
          ...(isOutside(posts) ? ["the wall"] : []),
          ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
        ];
      });
      expect(faults, `${width}×${height}`).toEqual([]);
    }
  },
);
