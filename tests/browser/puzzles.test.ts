import type { Page } from "@playwright/test";
import { trails } from "../../src/index.ts";
import { DESKTOP, expect, PHONE, test } from "../support/browser.ts";
import { expectSquares, resultCard, squaresOn } from "../support/bubbles-page.ts";
import { button } from "../support/drystone-page.ts";
import { solveByHints, square } from "../support/puzzle-page.ts";

const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const solutionOf = (options: object, seed = "a") =>
  trails.solutions(trails.start(seed, options))[0];

const BOARD = "....#.#. ....#.#. ...o.... .#..o..# #....oo. ........ .....#.. ......o.".split(" ");
/** Its one solution is g7 g6. */
const CROSS = `#/trails?${new URLSearchParams({ board: JSON.stringify(BOARD), bubbles: "2" })}`;

async function play(page: Page, moves: string[]) {
  for (const move of moves) await square(page, move).press("Enter");
}

test("a newcomer taps once to play step 1, and the ladder keeps the climb", async ({ visit }) => {
  const page = await visit("#/ladder?game=trails", PHONE);
  await expect(link(page, "Step 1")).toBeInViewport();
  await link(page, "Play step 1").tap();
  await expect(page.locator(".tally")).toHaveText("Step 1");
  await square(page, solutionOf({ step: 1 })[0]).tap();
  await expect(button(page, "Next")).toBeFocused();
  await expect(resultCard(page).getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expect(resultCard(page)).toContainText("first try, no hints");
  await page.keyboard.press("Enter");
  await expect(page.locator(".tally")).toHaveText("Step 2");
  await link(page, "Ladder").tap();
  await expect(link(page, "Play step 2")).toBeVisible();
  await page.reload();
  await expect(link(page, "Step 1, solved with 3 of 3 stars")).toBeVisible();
  await expect(link(page, "Step 2")).toHaveAttribute("aria-current", "step");
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(link(page, "Step 2")).toBeInViewport({ ratio: 1 });
});

test("a failed puzzle offers Undo and Again on the spot, also after a reload", async ({
  visit,
}) => {
  const page = await visit(CROSS, STILL);
  const start = await squaresOn(page);
  await play(page, ["a1", "a2"]);
  await expect(button(page, "Undo")).toBeFocused();
  await page.reload();
  await expect(button(page, "Undo")).toBeFocused();
  await expect(resultCard(page).or(page.getByRole("dialog"))).toBeHidden();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("grid").locator(":focus")).toBeAttached();
  await page.keyboard.press("r");
  await expectSquares(page, start);
  await play(page, ["g7", "g6"]);
  await expect(resultCard(page)).toContainText("2 tries, no hints");
});

test("a hint first says what went wrong, and only then shows a move", async ({ visit }) => {
  const page = await visit(CROSS, STILL);
  const spoken = page.locator(".hinter[aria-live]");
  // The second is refused, and the hint takes the place of that refusal.
  await play(page, ["a1", "h8"]);
  await button(page, "Hint").click();
  await expect(spoken).toContainText("move 1 went wrong");
  await expect(page.locator(".say")).toContainText("move 1 went wrong");
  await expect(page.locator(".hinted")).toBeHidden();
  await page.keyboard.press("h");
  await expect(spoken).toContainText("Play g7");
  await expect(page.locator(".hinted")).toBeVisible();
  await play(page, ["g7"]);
  await expect(page.locator(".hinted")).toBeHidden();
  await play(page, ["g6"]);
  await expect(resultCard(page)).toContainText("2 hints");
});

test.for(["no-preference", "reduce"] as const)(
  "a solution is played back beside its card, unless motion is reduced (%s)",
  async (reducedMotion, { visit }) => {
    const page = await visit("#/", { ...DESKTOP, reducedMotion });
    await page.clock.install();
    await page.goto(new URL(`?clocked${CROSS}`, page.url()).href);
    await expect(square(page, "d3")).toBeVisible();
    const shown = await square(page, "d3").evaluateHandle((d3) => {
      const contents = [];
      new MutationObserver(() => {
        const content = d3.ariaLabel.includes("bubble") ? "bubble" : "empty";
        if (content !== (contents.at(-1) ?? "bubble")) contents.push(content);
      }).observe(d3, { attributeFilter: ["aria-label"] });
      return contents;
    });
    await play(page, ["g7", "g6"]);
    await expect(button(page, "Next")).toBeFocused();
    if (reducedMotion === "reduce") await page.clock.runFor(5_000);
    await expect
      .poll(() => shown.jsonValue())
      .toEqual(reducedMotion === "reduce" ? ["empty"] : ["empty", "bubble", "empty"]);
  },
);

test("a solved puzzle leads to its replay, and back", async ({ visit }) => {
  const page = await visit(CROSS, STILL);
  await play(page, ["g7", "g6"]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await link(page, "Watch replay").click();
  await expect(button(page, "Watch again")).toBeVisible();
  await page.goBack();
  await button(page, "Share").click();
  await expect(button(page, "Challenge a friend")).toBeVisible();
});

test("a worker deals, and goes on with the network cut", async ({ visit }) => {
  const page = await visit("#/ladder?game=trails", STILL);
  await expect(page.getByRole("main")).toBeVisible();
  await page.evaluate(() => location.assign("#/trails?seed=a&mode=hard"));
  await play(page, solutionOf({ mode: "hard" }));
  await expect(button(page, "Next")).toBeFocused();
  expect(page.workers()).toHaveLength(1);
  await page.context().setOffline(true);
  await page.keyboard.press("Enter");
  await expect(page.locator(".tally")).toContainText("Hard");
  await solveByHints(page);
});

test("the page deals for itself if the network went before the worker came", async ({ visit }) => {
  const page = await visit("#/trails?step=60", STILL);
  await solveByHints(page);
  await page.context().route("**/worker-*.js", (route) => route.abort());
  await page.context().setOffline(true);
  await page.keyboard.press("Enter");
  await expect(page.locator(".tally")).toContainText("Hard");
});

test.for(["ladder", "draw"])("#/%s refuses a game that is no puzzle", async (name, { visit }) => {
  const page = await visit(`#/${name}?game=bubbles`);
  await expect(page.getByRole("alert")).toContainText("trails");
});
