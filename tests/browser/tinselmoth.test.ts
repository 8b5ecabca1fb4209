import { DESKTOP, expect, PHONE, test } from "../support/browser.ts";

// On this street he has his Tailwind and flies from 1 to 2. Next he flies from 4 to 3.
const HARD = "#/tinselmoth?mode=hard&seed=s5";
const STILL = { ...DESKTOP, reducedMotion: "reduce" };

const button = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
const house = (page, number) => button(page, `House ${number}`);
const score = (page) => page.getByLabel("Score", { exact: true });
const announcement = (page) => page.locator("main > [role=status]");

test("a catch earns a reward, and a robbery stays until the player goes on", async ({ visit }) => {
  const page = await visit(HARD, PHONE);
  await expect(announcement(page)).toContainText("He has his Tailwind");
  await house(page, 2).tap();
  await expect(announcement(page)).toContainText("He switched from 1 to 2.");
  await expect(score(page)).toHaveText("100");
  await button(page, "Take Double Block").tap();
  await expect(house(page, 2)).toHaveAccessibleName("House 2, safe");

  await house(page, 1).tap();
  await expect(house(page, 3)).toHaveAccessibleName("House 3, robbed");
  await expect(page.getByText("Round 2 of 5")).toBeVisible();
  await house(page, 5).tap();
  await expect(page.getByText("Round 3 of 5")).toBeVisible();
  await expect(button(page, "Use Clue")).toBeVisible();
});

test("a Clue is marked on the street, and a ruled-out house can be guarded", async ({ visit }) => {
  const page = await visit(HARD, STILL);
  await button(page, "Use Clue").click();
  await house(page, 3).click();
  await expect(announcement(page)).toContainText("He aims lower than 3.");
  await expect(button(page, "House .*not aimed here")).toHaveCount(5);
  await expect(house(page, 2)).toHaveAccessibleName("House 2");
  await house(page, 7).click();
  await expect(announcement(page)).toContainText("He robbed house 2.");
});

test("the keyboard plays it all, and is told why a move is refused", async ({ visit }) => {
  const page = await visit(HARD, STILL);
  await expect(page.getByRole("group").locator("[tabindex='0']")).toHaveCount(1);
  await page.keyboard.press("d");
  await expect(announcement(page)).toHaveText("You have no Double Block.");
  await house(page, 1).press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(button(page, "Take Clue")).toBeFocused();
  await page.keyboard.press("d");
  await expect(house(page, 2)).toBeFocused();
  await page.keyboard.press("2");
  await expect(announcement(page)).toHaveText("House 2 is safe, and out of play.");

  await page.keyboard.press("d");
  await expect(button(page, "Use Double Block")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("5");
  await expect(house(page, 5)).toHaveAccessibleName("House 5, guarded");
  await page.keyboard.press("3");
  await expect(announcement(page)).toContainText("Caught! House 3 is safe.");
});

test("a round animates only what the compositor can", async ({ visit }) => {
  const page = await visit(HARD, PHONE);
  await page.locator(".moth-flier").waitFor({ state: "attached" });
  const seen = await page.evaluateHandle(() => {
    const animated = new Set<string>();
    const note = () => {
      for (const { effect } of document.getAnimations()) {
        const { target } = effect;
        const kind = target.ownerSVGElement ? "part of a picture" : "element";
        for (const {
          offset,
          computedOffset,
          easing,
          composite,
          ...values
        } of effect.getKeyframes())
          for (const name of Object.keys(values)) animated.add(`${name} of ${kind}`);
      }
    };
    new MutationObserver(note).observe(document.querySelector("main"), {
      subtree: true,
      childList: true,
    });
    return animated;
  });
  await button(page, "Use Clue").tap();
  await house(page, 3).tap();
  await house(page, 2).tap();
  await button(page, "Take Clue").tap();
  await house(page, 1).tap();
  await expect(button(page, "Next round")).toBeVisible();
  expect(await seen.evaluate((animated) => [...animated].sort())).toEqual([
    "opacity of element",
    "transform of element",
  ]);
});

test("a double tap does not skip the outcome", async ({ visit }) => {
  const page = await visit(HARD, STILL);
  await house(page, 7).evaluate(async (element) => {
    const taps = [0, 1].map(() => new MouseEvent("click", { bubbles: true }));
    for (const tap of taps) {
      element.dispatchEvent(tap);
      await new Promise(requestAnimationFrame);
    }
  });
  await expect(button(page, "Next round")).toBeVisible();
  await expect(page.getByText("Round 1 of 5")).toBeVisible();
});

test("a game from the menu ends in a report, and its record gets a name", async ({ visit }) => {
  const page = await visit("#/tinselmoth", STILL);
  await page.evaluate(() => {
    crypto.getRandomValues = (bytes) => bytes.fill(0);
  });
  await button(page, "Hard 7 houses High score 280").click();
  await expect(house(page, 7)).toBeVisible();
  for (const [key, news] of [
    ["2", "House 2 is safe"],
    ["c", "Round 2"],
    ["4", "House 4 is safe"],
    ["c", "Round 3"],
    ["3", "House 3 is safe"],
    ["c", "Round 4"],
    ["1", "House 1 is safe"],
    ["c", "Round 5"],
    ["5", "He robbed house 7"],
  ]) {
    await page.keyboard.press(key);
    await expect(announcement(page)).toContainText(news);
  }
  await button(page, "See the result").click();

  const result = page.getByRole("region", { name: "Result" });
  await expect(result.getByRole("heading", { name: "Christmas is saved!" })).toBeVisible();
  await expect(score(page)).toHaveText("510");
  await expect(result.getByRole("listitem")).toHaveText(["He robbed house 7 Round 5"]);
  const name = page.getByLabel("You beat 280. What is your name?");
  await expect(name).toBeFocused();
  await name.fill("<b>Dec</b>");
  await name.press("Enter");
  await expect(result).toContainText("Well done");
  await page.evaluate(() => location.assign("#/tinselmoth"));
  await expect(button(page, "Hard")).toContainText("High score 510, by <b>Dec</b>");
});

test.for([
  [320, 568],
  [390, 844],
  // A laptop's 1280 by 720 at 200% zoom.
  [640, 360],
  [844, 390],
  [1440, 900],
])(
  "at %i by %i every house and card is in reach, and nothing scrolls",
  async ([width, height], { visit }) => {
    const page = await visit(HARD, { viewport: { width, height }, reducedMotion: "reduce" });
    await expect(button(page, "House")).toHaveCount(7);
    // Three figures in the score take the most room.
    await house(page, 2).click();
    await button(page, "Take Clue").click();
    for (const target of await button(page, "(House|Use|New game|Hint)").all()) {
      await expect(target).toBeInViewport({ ratio: 0.99 });
      expect((await target.boundingBox()).width).toBeGreaterThanOrEqual(44);
    }
    const { scrollWidth, scrollHeight } = await page.evaluate(() => ({
      scrollWidth: document.documentElement.scrollWidth,
      scrollHeight: document.documentElement.scrollHeight,
    }));
    expect([scrollWidth, scrollHeight]).toEqual([width, height]);
  },
);
