import type { Locator } from "@playwright/test";
import { expect, PHONE, test } from "../support/browser.ts";
import { button, resultCard } from "../support/bubbles-page.ts";
import { swipe } from "../support/finger.ts";

const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" } as const;

const BOARDS = {
  "#/bubbles?seed=a": '[aria-label^="d4, "]',
  "#/tinselmoth?mode=easy": '[aria-label^="House 2"]',
  "#/drystone?mode=calm": '[data-phase="playing"] .wall',
  "#/lines": ".lines-cell",
};

async function middleOf(locator: Locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const [address, selector] of Object.entries(BOARDS)) {
  test(`a swipe or double tap on ${address} neither scrolls, zooms nor selects`, async ({
    visit,
  }) => {
    const page = await visit(address, STILL_PHONE);
    const { x, y } = await middleOf(page.locator(selector).first());
    await page.evaluate(() => {
      document.body.style.paddingBottom = "2000px";
      addEventListener("pointercancel", () => document.body.classList.add("taken-by-browser"));
    });
    for (const way of [-1, 1])
      await swipe(page, [x, y, 0], [x, y + way * 40, 30], [x, y + way * 120, 60]);
    const session = await page.context().newCDPSession(page);
    const doubleTap = { x, y, tapCount: 2, gestureSourceType: "touch" } as const;
    await session.send("Input.synthesizeTapGesture", doubleTap);
    await page.mouse.dblclick(x, y);

    await expect(page.locator(".taken-by-browser")).toHaveCount(0);
    const state = await page.evaluate(() => [scrollY, visualViewport.scale, `${getSelection()}`]);
    expect(state).toEqual([0, 1, ""]);
  });
}

test("a last tap does not land on the card that it opened", async ({ visit }) => {
  const page = await visit("#/bubbles?seed=a", STILL_PHONE);
  await expect(page.getByRole("grid")).toBeVisible();
  const canBeTapped = await page.evaluate(async () => {
    while (!document.querySelector(".result")) {
      document.querySelector<HTMLElement>('[aria-label$=", empty"]')?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    const again = document.querySelector(".result .primary");
    const { x, y, width, height } = again.getBoundingClientRect();
    return again.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  expect(canBeTapped).toBe(false);
  await button(page, "Play again").tap();
  await expect(resultCard(page)).toBeHidden();
});
