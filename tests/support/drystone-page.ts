import type { Page } from "@playwright/test";
import { DESKTOP, expect } from "./browser.ts";

export const score = (page: Page) => page.getByRole("status", { name: "Score" });
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

/** The columns of the wall's lowest row whose middle is covered by a drawn stone. */
export function paintedRow(page: Page) {
  return page.evaluate(() => {
    const { left, top, width, height } = document
      .querySelector(".wall-origin")
      .getBoundingClientRect();
    const bodies = [...document.querySelectorAll<SVGPathElement>(".wall-stones clipPath ~ path")];
    return Array.from({ length: 9 }, (_, x) => {
      const middle = new DOMPoint(left + (x + 0.5) * width, top + height / 2);
      const covers = (body) =>
        body.isPointInFill(middle.matrixTransform(body.getScreenCTM().inverse()));
      return bodies.some(covers) ? "x" : ".";
    }).join("");
  });
}

export const COUNTDOWN = 1200;

export const expectPhase = (page: Page, phase: string) =>
  expect(page.locator(".site")).toHaveAttribute("data-phase", phase);

/** Opens a game whose time passes only by `page.clock`, and runs its countdown. */
export async function underClock(visit, query: string, prepare = () => {}): Promise<Page> {
  const page = await visit("#/", { ...DESKTOP, reducedMotion: "reduce" });
  await page.addInitScript(prepare);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto(new URL(`?clocked#/drystone?${query}`, page.url()).href);
  await page.locator(".site").waitFor();
  await page.clock.runFor(COUNTDOWN + 20);
  await expectPhase(page, "playing");
  return page;
}

/** Drops the stone, and gives the wall's lowest row. */
export async function dropped(page: Page, key = "Space"): Promise<string> {
  await page.keyboard.press(key);
  await page.clock.runFor(50);
  return paintedRow(page);
}

/** A press and release in one go, so that a slow machine cannot turn it into a held key. */
export async function strike(page: Page, codes: string) {
  await page.evaluate((codes) => {
    for (const code of codes.split(" ")) {
      // The letters are a Cyrillic layout's: only the position of a key may count.
      const events = ["keydown", "keyup"].map(
        (type) => new KeyboardEvent(type, { code, key: "ж" }),
      );
      for (const event of events) dispatchEvent(event);
    }
  }, codes);
}
