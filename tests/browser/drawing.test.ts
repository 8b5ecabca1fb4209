import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { DESKTOP, expect, test } from "../support/browser.ts";
import { expectSquares, resultCard, squaresOn } from "../support/bubbles-page.ts";
import { button } from "../support/drystone-page.ts";
import { square } from "../support/puzzle-page.ts";

const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const count = (page: Page) => page.locator(".draw-desk [role=status][aria-busy=false]");

async function paint(page: Page, ...names: string[]) {
  for (const name of names) await square(page, name).press("Enter");
}

/** The first drawing is c4, d4 and f4. This makes it c4, d4 and e4, which b4 and f4 both pop. */
const drawOpenThree = (page: Page) => paint(page, "f4", "e4");

test("solutions are counted as you draw, and a refusal gives its reason", async ({ visit }) => {
  const page = await visit("#/draw?game=trails", STILL);
  await expect(count(page)).toContainText("One solution");
  expect(page.workers()).toHaveLength(1);
  await paint(page, "e4");
  await expect(count(page)).toContainText(/Not a puzzle yet.*line/);
  await expect(button(page, "Try it")).toBeDisabled();
  await paint(page, "f4");
  await expect(count(page)).toContainText("2 solutions");
  await paint(page, "a8");
  await expect(count(page)).toContainText("No solution");
  await page.keyboard.press("Control+z");
  await page.getByRole("radio", { name: "6" }).check();
  await expect(count(page)).toContainText("100 or more solutions");
});

test.for(["b4", "f4"])("either solution of a drawn puzzle counts: %s", async (move, { visit }) => {
  const page = await visit("#/draw?game=trails", STILL);
  await drawOpenThree(page);
  await link(page, "Try it").click();
  await expect(link(page, "Edit")).toBeVisible();
  await square(page, move).press("Enter");
  await expect(resultCard(page).getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
});

test("a draft survives a reload, Try it and Back, Edit and Reset", async ({ visit }) => {
  const page = await visit("#/draw?game=trails", STILL);
  const first = await squaresOn(page);
  await drawOpenThree(page);
  const draft = await squaresOn(page);
  await page.reload();
  await expectSquares(page, draft);
  for (const leave of [() => page.goBack(), () => link(page, "Edit").click()]) {
    await link(page, "Try it").click();
    await button(page, "Again").press("Enter");
    await square(page, "a1").press("Enter");
    await leave();
    await expect(count(page)).toContainText("2 solutions");
    await expectSquares(page, draft);
  }
  await button(page, "Reset").click();
  await expectSquares(page, first);
  await page.reload();
  await button(page, "Undo").click();
  await expectSquares(page, draft);
});

test("a link over plain http opens the puzzle, and leaves a friend's draft", async ({ visit }) => {
  async function hosted() {
    const page = await visit("about:blank", STILL);
    await page.context().route("http://school.test/**", (route) => {
      const file = new URL(route.request().url()).pathname.slice(1) || "index.html";
      if (file.startsWith("api/")) return route.abort();
      return route.fulfill({
        path: fileURLToPath(new URL(`../../dist/web/${file}`, import.meta.url)),
      });
    });
    await page.goto("http://school.test/#/draw?game=trails");
    return page;
  }
  const author = await hosted();
  await drawOpenThree(author);
  await expect(count(author)).toContainText("2 solutions");
  await button(author, "Share").click();
  const text = await author.getByLabel("Text to copy").inputValue();

  const friend = await hosted();
  await paint(friend, "h8");
  const draft = await squaresOn(friend);
  await friend.goto(text.split("\n").at(-1));
  await expect(link(friend, "Ladder")).toBeVisible();
  await square(friend, "b4").press("Enter");
  await expect(resultCard(friend)).toBeVisible();
  await friend.goBack();
  await expectSquares(friend, draft);
});

test("an undone change of size leaves the draft as it was, over a reload too", async ({
  visit,
}) => {
  const page = await visit("#/draw?game=mend", STILL);
  const tried = () => link(page, "Try it").getAttribute("href");
  await expect(count(page)).toContainText("One solution");
  const before = await tried();
  const shrinkings = ["Columns: one less", "Columns: one less", "Line: one less"];
  for (const name of shrinkings) await button(page, name).press("Enter");
  await expect(count(page)).toContainText("Not a puzzle yet");
  await page.reload();
  await expect(page.getByRole("slider")).toHaveCount(4);
  for (const _ of shrinkings) await button(page, "Undo").press("Enter");
  await expect(count(page)).toContainText("One solution");
  expect(await tried()).toBe(before);
});
