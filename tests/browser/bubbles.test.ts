import type { Page } from "@playwright/test";
import { contentOf } from "../../src/games/bubbles/board.ts";
import { bubbles } from "../../src/games/bubbles/game.ts";
import { NAMES } from "../../src/games/bubbles/squares.ts";
import { bubblesNarrator } from "../../src/narration/bubbles.ts";
import { told } from "../../src/narration/narrator.ts";
import { expect, PHONE, test } from "../support/browser.ts";
import { expectSquares, squaresOn } from "../support/bubbles-page.ts";

const SEED = "a";
const CROSS = ["...o....", "...o....", "...o....", "ooo.....", ...Array(4).fill("........")];
const SIZES = [
  { width: 320, height: 568 },
  // A 1280 by 720 window at 200% zoom.
  { width: 640, height: 360 },
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
  { width: 1440, height: 900 },
];

const CROSS_ADDRESS = `#/bubbles?${new URLSearchParams({ seed: SEED, board: JSON.stringify(CROSS) })}`;

const square = (page: Page, name: string) => page.locator(`button[aria-label^="${name}, "]`);
const score = (page: Page) => page.getByRole("status", { name: "Score" });
const namesIn = (state) =>
  NAMES.map((name, square) => `${name}, ${contentOf(state.board, square)}`);

async function expectToFitEveryScreen(page: Page, last: string) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const part of [
      page.getByRole("grid"),
      score(page),
      page.getByRole("button", { name: last }),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    const { scrollWidth, scrollHeight } = await page
      .locator("html")
      .evaluate(({ scrollWidth, scrollHeight }) => ({ scrollWidth, scrollHeight }));
    expect({ width: scrollWidth, height: scrollHeight }).toEqual(size);
  }
}

test("a cross is previewed, popped, counted up, and told", async ({ visit }) => {
  const page = await visit(CROSS_ADDRESS);
  await square(page, "d4").hover();
  await expect(page.locator(".gold")).toHaveCount(7);
  await expect(page.getByText("+21")).toBeVisible();

  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await square(page, "d4").click();
  const state = bubbles.play(bubbles.start(SEED, { board: CROSS }), "d4");
  expect(await page.locator(".gold.popping").count()).toBe(7);
  const counted = new Set<number>();
  for (let step = 0; step < 12; step++) {
    counted.add(Number(await score(page).textContent()));
    await page.clock.runFor(100);
  }
  await expectSquares(page, namesIn(state));
  expect(counted.size).toBeGreaterThan(3);
  await expect(score(page)).toHaveText("21");
  await expect(page.getByRole("img", { name: "Multiplier 3" })).toBeVisible();
  await expect(page.locator("p[role=status]")).toHaveText(
    `${told(bubblesNarrator, bubbles.view(state))} Score: 21.`,
  );
});

test("taps on a taken square or beside the board, and a double tap, add nothing", async ({
  visit,
}) => {
  const page = await visit(CROSS_ADDRESS, PHONE);
  await square(page, "a4").tap();
  await page.touchscreen.tap(195, 100);
  const start = bubbles.start(SEED, { board: CROSS });
  expect(await squaresOn(page)).toEqual(namesIn(start));

  // The first tap pops d4, so the second finds it empty again.
  await square(page, "d4").evaluate(async (button: HTMLElement) => {
    const taps = [0, 1].map(() => new MouseEvent("click", { bubbles: true }));
    for (const tap of taps) {
      button.dispatchEvent(tap);
      await new Promise((drawn) => setTimeout(drawn));
    }
  });
  await square(page, "h8").tap();
  // A finger's click comes a moment after the finger is lifted.
  await expectSquares(page, namesIn(["d4", "h8"].reduce(bubbles.play, start)));
});

test("the board is one tab stop, with the arrows inside", async ({ visit }) => {
  const page = await visit(CROSS_ADDRESS);
  await page.getByRole("button", { name: "Settings" }).focus();
  await page.keyboard.press("Tab");
  await expect(square(page, "d4")).toBeFocused();
  await expect(page.locator(".gold")).toHaveCount(7);
  for (const key of ["End", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(square(page, "h5")).toHaveAccessibleName("h5, bubble");
  await page.keyboard.press("Tab");
  await expect(page.locator("[role=grid] :focus")).toHaveCount(0);
  await page.keyboard.press("Shift+Tab");
  await expect(square(page, "h5")).toBeFocused();
});

test("foresight and the other order of play can be chosen", async ({ visit }) => {
  const page = await visit("#/bubbles");
  await page.getByRole("button", { name: "Mode: Classic" }).click();
  await page.getByRole("radio", { name: "Foresight" }).check();
  await page.getByRole("checkbox", { name: "Blocker lands first" }).check();
  await page.getByRole("button", { name: "Start" }).click();
  await expect(page).toHaveURL(/blockerFirst=true/);
  await expect(page.locator(".next-landing")).toBeVisible();

  const next = (await page.getByText("Next blocker").textContent()).match(/[a-h][1-8]/)[0];
  await square(page, next).click();
  await expect(page.locator(".say")).toHaveText(`A blocker bursts your bubble on ${next}.`);
});

test("a game is played to its end, and fits every screen before and after", async ({ visit }) => {
  const page = await visit(`#/bubbles?seed=${SEED}`, { reducedMotion: "reduce" });
  await expectToFitEveryScreen(page, "New game");

  let state = bubbles.start(SEED);
  const moves: string[] = [];
  while (!bubbles.view(state).over) {
    moves.push(bubbles.moves(state).find((move) => move !== moves.at(-1)));
    state = bubbles.play(state, moves.at(-1));
  }
  await page.evaluate(async (names) => {
    for (const name of names) {
      document.querySelector<HTMLElement>(`[aria-label="${name}, empty"]`).click();
      await new Promise((drawn) => setTimeout(drawn));
    }
  }, moves);
  await expect(page.getByRole("heading", { name: "No line can be made any more" })).toBeVisible();
  await expect(score(page)).toHaveText(String(bubbles.view(state).score));
  await expect(page.getByRole("button", { name: "Play again" })).toBeFocused();
  await expectToFitEveryScreen(page, "Play again");

  await page.getByRole("button", { name: ", empty" }).first().click();
  expect(await squaresOn(page)).toEqual(namesIn(state));
  await page.getByRole("button", { name: "Play again" }).click();
  await expect(page.getByRole("button", { name: ", empty" })).toHaveCount(64);
});

test("a game can be played to its end from what is announced", async ({ visit }) => {
  const page = await visit(CROSS_ADDRESS, { reducedMotion: "reduce" });
  await expect(square(page, "d4")).toHaveAccessibleDescription("Pops 7 bubbles for 21 points.");
  const turns = await page.evaluate(async () => {
    const heard = [];
    const said = () => document.querySelector("p[role=status]").textContent;
    const about = (button) => button.getAttribute("aria-description") ?? "";
    while (!said().includes("No line can be made")) {
      const free = [...document.querySelectorAll<HTMLElement>('[aria-label$=", empty"]')].filter(
        (button) => button.ariaLabel !== heard.at(-1)?.name,
      );
      const chosen =
        free.find((button) => about(button).startsWith("Pops")) ??
        free.find((button) => about(button) === "") ??
        free[0];
      const [name, promised] = [
        chosen.ariaLabel,
        Number(/(\d+) points/.exec(about(chosen))?.[1] ?? 0),
      ];
      chosen.click();
      await new Promise((drawn) => setTimeout(drawn));
      heard.push({ name, promised, score: Number(/Score: (\d+)/.exec(said())[1]) });
    }
    return heard;
  });
  let total = 0;
  for (const turn of turns) {
    total += turn.promised;
    expect(turn.score).toBe(total);
  }
  expect(total).toBeGreaterThan(21);
  await expect(score(page)).toHaveText(String(total));
  await expect(page.getByRole("button", { name: ", empty" }).first()).toHaveAccessibleDescription(
    "No line fits here.",
  );
});

test("forced colours leave the board as it is drawn", async ({ visit }) => {
  const page = await visit(CROSS_ADDRESS);
  const tileColour = () =>
    square(page, "h8").evaluate((tile) => getComputedStyle(tile, "::after").backgroundColor);
  const usual = await tileColour();
  await page.emulateMedia({ forcedColors: "active" });
  expect(await tileColour()).toBe(usual);
});

test("the news and the multiplier keep up on a page that the browser translates", async ({
  visit,
}) => {
  const page = await visit(CROSS_ADDRESS, { reducedMotion: "reduce" });
  await square(page, "h8").waitFor();
  // A translator puts an element of its own in the place of each text node.
  const translate = () =>
    page.locator("main").evaluate((main) => {
      for (const element of main.querySelectorAll<HTMLElement>("*:not(font)")) {
        for (const node of element.translate ? element.childNodes : []) {
          const font = Object.assign(document.createElement("font"), {
            textContent: node.nodeValue,
          });
          if (node instanceof Text) node.replaceWith(font);
        }
      }
    });
  await translate();
  await square(page, "d4").click();
  await expect(score(page)).toHaveText("21");
  await expect(page.getByRole("img", { name: "Multiplier 3" })).toHaveText("×3");
  await expect(page.locator(".say")).toHaveText(/^Two lines/);
  await translate();
  await square(page, "h8").click();
  await expect(page.locator(".say")).toHaveText(/^\s*A blocker/);
  await expect(page.locator("p[role=status]")).toHaveText(/^Bubble on h8/);
});
