// Each game is played to its end in each of the ways that people play.
import type { Page } from "@playwright/test";
import { DESKTOP, expect, PHONE, test } from "../support/browser.ts";
import { button, resultCard } from "../support/bubbles-page.ts";
import { swipe } from "../support/finger.ts";
import { hasFocusInSight, obstructions, setFontSize, translatePage } from "../support/reach.ts";

type Move = (page: Page) => Promise<void>;

const focusedName = (page: Page) => page.evaluate(() => document.activeElement.ariaLabel ?? "");

/** A tap at a place, which lands on whatever is there. It is never the second of a double tap. */
async function tapFirst(page: Page, selector: string) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(310);
}

const OPEN_HOUSE = '.moth-house[aria-disabled="false"]';

interface Game {
  address: string;
  /** What comes after the first frame, and changes the words that follow if a move beats it. */
  late?: string;
  end: string;
  key: Move;
  tap: Move;
}

const GAMES: Record<string, Game> = {
  Bubbles: {
    address: "#/bubbles?seed=a",
    end: ".ended, .squares-screen:not(:has([aria-label$=', empty']))",
    async key(page) {
      const to = await page.locator('[aria-label$=", empty"]').first().getAttribute("name");
      for (let at = await focusedName(page); !at.startsWith(to); at = await focusedName(page)) {
        const across = at[0] < to[0] ? "ArrowRight" : "ArrowLeft";
        const along = at[1] < to[1] ? "ArrowDown" : "ArrowUp";
        await page.keyboard.press(at[0] === to[0] ? along : across);
      }
      await page.keyboard.press("Enter");
    },
    tap: (page) => tapFirst(page, '[aria-label$=", empty"]'),
  },
  "the Tinselmoth": {
    address: "#/tinselmoth?mode=hard&seed=s5",
    late: ".moth-tip",
    end: ".ended",
    async key(page) {
      if (/^House/.test(await focusedName(page))) await page.keyboard.press("ArrowRight");
      await page.keyboard.press("Enter");
    },
    async tap(page) {
      const onward = ".buttons .primary, .moth-invitation ~ * button";
      await tapFirst(page, (await page.locator(onward).count()) > 0 ? onward : OPEN_HOUSE);
    },
  },
  Drystone: {
    address: "#/drystone?mode=calm&seed=a",
    end: ".site:not(:has(.touch-field))",
    key: (page) => page.keyboard.press("Space"),
    tap: (page) => swipe(page, [195, 300, 0], [195, 340, 20], [195, 420, 40]),
  },
};

/** Times and speeds are left out, since two pages never agree on them. */
const wordsOn = async (page: Page) =>
  (await page.locator("#app").textContent()).toUpperCase().replace(/\d+[:.]\d\d/g, "");

for (const [name, { address, late, end, key, tap }] of Object.entries(GAMES)) {
  async function open(visit, device): Promise<Page> {
    const page = await visit(address, { ...device, reducedMotion: "reduce" });
    await expect(page.locator("main :focus")).toBeAttached();
    if (late) await expect(page.locator(late)).toBeVisible();
    return page;
  }

  async function playToResult(page: Page, move: Move) {
    while ((await page.locator(end).count()) === 0) await move(page);
    await expect(resultCard(page).locator(":focus")).toBeAttached();
    expect(await page.evaluate(obstructions)).toEqual([]);
  }

  test(`${name} is played to its end by keyboard alone`, async ({ visit }) => {
    const page = await open(visit, DESKTOP);
    await playToResult(page, async () => {
      expect(await page.evaluate(hasFocusInSight)).toBe(true);
      await key(page);
    });
    await page.keyboard.press("Enter");
    await expect(resultCard(page)).toBeHidden();
    await expect(page.locator("main :focus")).toBeAttached();
  });

  test.for([16, 32])(
    `${name} is played to its end by touch, with %i px text`,
    async (size, { visit }) => {
      const page = await open(visit, PHONE);
      await setFontSize(page, size);
      await playToResult(page, async () => {
        expect(await page.evaluate(obstructions)).toEqual([]);
        await tap(page);
      });
      const board = await page.locator(".wall, [role=grid], .moth-house").first().boundingBox();
      expect(board.y + board.height).toBeLessThan((await resultCard(page).boundingBox()).y);
      await button(page, "Play again").tap();
      await expect(resultCard(page)).toBeHidden();
    },
  );

  test(`${name}, translated, says at each move what the original says`, async ({ visit }) => {
    const [page, original] = [await open(visit, DESKTOP), await open(visit, DESKTOP)];
    await page.evaluate(translatePage);
    const expectSameWords = () =>
      expect(async () => expect(await wordsOn(page)).toBe(await wordsOn(original))).toPass({
        timeout: 30_000,
      });
    await expectSameWords();
    await playToResult(page, async () => {
      await Promise.all([key(page), key(original)]);
      await expectSameWords();
    });
    await expectSameWords();
    await expect(resultCard(page).locator("h2 font")).toBeVisible();
  });
}
