import type { Page } from "@playwright/test";
import { expect, test } from "../support/browser.ts";
import { button, expectSquares, resultCard, squaresOn } from "../support/bubbles-page.ts";
import { startGridcade, urlOf } from "../support/command.ts";

const SMALL = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" } as const;
const BUBBLES = "#/bubbles?mode=classic&ranked=1";
const TINSELMOTH = "#/tinselmoth?mode=easy&ranked=1";
const TINSELMOTH_BUTTONS = [
  "main .primary",
  "[aria-label^=Take]",
  "[aria-label^=House]:not([aria-disabled=true])",
];
const MOVES = "**/api/games/*/moves";
const NAME = "<b>Zoë</b> 🐟";

const serve = () => urlOf(startGridcade(["serve", "--port", "0", "--rate", "100000"]));
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const square = (page: Page, name: string) => page.locator(`button[aria-label^="${name}, "]`);
const standings = (page: Page) => page.locator(".leaderboard li a");

/** Presses the first of these that is there, again and again, until the result card is up. */
async function playOut(page: Page, ...selectors: string[]) {
  await expect(page.getByText("Ranked", { exact: true })).toBeVisible();
  await page.evaluate(async (wanted) => {
    while (!document.querySelector(".result")) {
      const found = wanted.map((selector) => document.querySelector<HTMLElement>(selector));
      found.find(Boolean)?.click();
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }, selectors);
}

async function post(url: string, body: object) {
  const headers = { "Content-Type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

async function enterGame(url: string, name: string) {
  let game = await post(`${url}api/games`, { game: "tinselmoth", mode: "easy" });
  const path = `${url}api/games/${game.id}`;
  while (!game.view.over)
    game = await post(`${path}/moves`, { turn: game.turn, move: game.moves[0] });
  await post(`${path}/score`, { name });
}

test("over plain http, a ranked game goes from the menu to the board and its replay", async ({
  visit,
}) => {
  const url = await serve();
  const page = await visit("about:blank", SMALL);
  // Browsers trust this machine's own address, so the test answers for a made-up one itself.
  await page.route("http://school.test/**", async (route) => {
    const forwarded = route.request().url().replace("http://school.test/7b/", url);
    await route.fulfill({ response: await route.fetch({ url: forwarded }) });
  });
  await page.goto("http://school.test/7b/#/");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(link(page, "Leaderboard")).toBeVisible();
  await link(page, "Play Bubbles").click();
  await button(page, "Skip").click();
  await button(page, "Mode: Classic").click();
  await page.getByRole("checkbox", { name: "Ranked" }).check();
  await button(page, "Start").click();
  await expect(page.getByText("Ranked", { exact: true })).toBeVisible();
  await expect(page.getByRole("button", { name: /Undo|Hint/ })).toHaveCount(0);

  await square(page, "d4").click();
  await expect(square(page, "d4")).not.toHaveAccessibleName("d4, empty");
  const squares = await squaresOn(page);
  await page.reload();
  await expectSquares(page, squares);

  await playOut(page, '[aria-label$=", empty"]');
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.getByRole("textbox").fill(NAME);
  await page.route("**/score", (route) => route.abort());
  await button(page, "Enter").click();
  await expect(resultCard(page)).toContainText("The server does not answer.");
  await page.unroute("**/score");
  await expect(resultCard(page)).toContainText(`${NAME}, you are number 1`);
  await expect(resultCard(page)).toBeInViewport({ ratio: 1 });
  const score = await page.getByRole("status", { name: "Score" }).textContent();

  await link(page, "Leaderboard").click();
  await expect(standings(page)).toHaveAttribute("aria-current", "true");
  await expect(standings(page).locator("bdi")).toHaveText(NAME);
  await expect(standings(page).locator("b")).toHaveText(score);
  await standings(page).click();
  await expect(page.getByRole("grid")).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a lost answer is waited for, and a second tap is no second move", async ({ visit }) => {
  const page = await visit((await serve()) + BUBBLES, SMALL);
  const sent = new Set();
  let isLost = true;
  await page.route(MOVES, async (route) => {
    sent.add(route.request().postData());
    const response = await route.fetch();
    await (isLost ? route.abort() : route.fulfill({ response }));
  });
  await square(page, "d4").dblclick();
  await expect(page.getByRole("alert")).toContainText("Your move will be played");
  isLost = false;
  await expect(square(page, "d4")).not.toHaveAccessibleName("d4, empty");
  await expect(page.getByRole("alert")).toBeHidden();
  expect([...sent]).toEqual(['{"turn":0,"move":"d4"}']);

  await button(page, "New game").click();
  await expect(square(page, "d4")).toHaveAccessibleName("d4, empty");
  await expect(page.getByText("Ranked", { exact: true })).toBeVisible();
});

test("leaving ends the wait, and the Tinselmoth goes on where the server has it", async ({
  visit,
}) => {
  const url = await serve();
  const page = await visit(url + TINSELMOTH, SMALL);
  await page.route(MOVES, (route) => route.fetch().then(() => route.abort()));
  await page.getByRole("button", { name: /^House 3/ }).click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.goto(`${url}#/`);
  await expect(page.getByRole("alert")).toBeHidden();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  const resumed = page.waitForResponse(/api\/games\/\w+$/);
  await page.goto(url + TINSELMOTH);
  expect(await (await resumed).json()).toMatchObject({ turn: 1 });
  await expect(page.getByText("Ranked", { exact: true })).toBeVisible();
});

test("a Drystone game that the server turns down stays local, and says why", async ({ visit }) => {
  const page = await visit(`${await serve()}#/drystone?mode=seasons&ranked=1`, SMALL);
  await page.route("**/replay", (route) =>
    route.fulfill({ status: 422, json: { error: "It came too late." } }),
  );
  await expect(page.locator('[data-phase="playing"]')).toBeVisible();
  while (!(await resultCard(page).isVisible())) await page.keyboard.press("Space");
  await expect(resultCard(page)).toContainText("It came too late. It stays a local game.");
  await expect(button(page, "Enter")).toBeHidden();
});

test("the name in the box goes on the board at Play again, and an open board keeps up", async ({
  visit,
}) => {
  const url = await serve();
  const board = await visit(`${url}#/leaderboard?game=tinselmoth&mode=easy`);
  await expect(board.getByRole("heading", { name: "No scores yet" })).toBeVisible();
  const page = await visit(url + TINSELMOTH, SMALL);
  await playOut(page, ...TINSELMOTH_BUTTONS);
  await page.getByRole("textbox").fill("Ada");
  await button(page, "Play again").click();
  await expect(standings(board).locator("bdi")).toHaveText("Ada");
  await board.route("**/api/leaderboard/**", (route) => route.fulfill({ json: { entries: [] } }));
  await expect(board.getByRole("heading", { name: "No scores yet" })).toBeVisible();
});

test("a corrected name reaches the board, and Back from there finds the result", async ({
  visit,
}) => {
  const page = await visit((await serve()) + TINSELMOTH, SMALL);
  await playOut(page, ...TINSELMOTH_BUTTONS);
  await page.route("**/score", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const lost = page.waitForEvent("requestfailed");
  await page.getByRole("textbox").fill("Bne");
  await button(page, "Enter").click();
  await lost;
  await button(page, "Change name").click();
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.getByRole("textbox").fill("Ben");
  await button(page, "Enter").click();
  await expect(resultCard(page)).toContainText("Ben, you are number 1");
  await link(page, "Leaderboard").click();
  await expect(standings(page).locator("bdi")).toHaveText(["Ben"]);
  await button(page, "Back").click();
  await expect(resultCard(page)).toContainText("Ben, you are number 1");
});

test("a Drystone game waits for a server that is away, over a reload too", async ({ visit }) => {
  const page = await visit(`${await serve()}#/drystone?mode=seasons&ranked=1`, SMALL);
  await expect(page.locator('[data-phase="playing"]')).toBeVisible();
  await page.route("**/api/**", (route) => route.abort());
  while (!(await resultCard(page).isVisible())) await page.keyboard.press("Space");
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.getByRole("textbox").fill("Cleo");
  await button(page, "Enter").click();
  await expect(page.getByRole("textbox")).toBeHidden();
  await expect(resultCard(page)).toContainText("will be handed in later");
  await page.reload();
  await expect(resultCard(page)).toContainText("will be handed in later");
  await page.unroute("**/api/**");
  await expect(resultCard(page)).toContainText("Cleo, you are number 1");
});

test("a ranked game in progress is offered at home, among the modes and on the board", async ({
  visit,
}) => {
  const url = await serve();
  const page = await visit(url + BUBBLES, SMALL);
  await square(page, "d4").click();
  await expect(square(page, "d4")).not.toHaveAccessibleName("d4, empty");
  const squares = await squaresOn(page);
  await link(page, "Back").click();
  await link(page, "Play: Bubbles").click();
  await square(page, "a1").click();

  await button(page, "Mode: Classic").click();
  await page.getByRole("checkbox", { name: "Ranked" }).check();
  await expect(button(page, "Start a new one")).toBeVisible();
  const href = await link(page, "Continue my ranked game").getAttribute("href");
  await page.goto(`${url}#/`);
  await expect(link(page, "Continue Bubbles: Classic, ranked")).toHaveAttribute("href", href);
  await link(page, "Leaderboard").click();
  await link(page, "Continue ranked").click();
  await expectSquares(page, squares);
});

test("the limit on pauses is told before, and counts down on the pause card", async ({ visit }) => {
  const page = await visit(`${await serve()}#/leaderboard?game=drystone&mode=daylight`, SMALL);
  await expect(page.getByText("30 seconds of pause in all")).toBeVisible();
  await page.clock.install();
  await page.reload();
  await link(page, "Play ranked").click();
  await button(page, "Pause").click();
  await expect(page.getByRole("timer").getByText(/^\d+ s of pause left/)).toBeVisible();
  await page.clock.fastForward(31_000);
  await expect(page.getByText("Paused too long for the leaderboard.")).toBeVisible();
});

test("a server that does not answer at first is asked again", async ({ visit }) => {
  const url = await serve();
  const page = await visit("about:blank");
  await page.route("**/api/health", (route) => route.abort(), { times: 1 });
  await page.goto(url);
  await expect(link(page, "Leaderboard")).toBeVisible();

  await page.goto(url + BUBBLES.replace("&ranked=1", ""));
  await expect(page.getByRole("grid")).toBeVisible();
  await page.context().setOffline(true);
  await page.goto(url + BUBBLES);
  await expect(page.getByRole("alert")).toContainText("does not answer");
  await page.context().setOffline(false);
  await expect(page.getByText("Ranked", { exact: true })).toBeVisible();
});

test("a proxy that refuses a move is told of, not waited for", async ({ visit }) => {
  const page = await visit((await serve()) + BUBBLES, SMALL);
  await page.route(MOVES, (route) => route.fulfill({ status: 403, body: "<h1>Blocked</h1>" }));
  await square(page, "d4").click();
  await expect(page.getByText("refused this (HTTP 403)").first()).toBeVisible();
});

test("a long board has pages, and an empty one invites a game", async ({ visit }) => {
  const url = await serve();
  await Promise.all(Array.from({ length: 37 }, (_, index) => enterGame(url, `Player ${index}`)));
  const page = await visit(`${url}#/leaderboard?game=tinselmoth&mode=easy&period=week`);
  await expect(standings(page)).toHaveCount(36);
  await button(page, "Next page").click();
  await expect(standings(page)).toHaveCount(1);
  await expect(button(page, "Next page")).toBeHidden();
  await page.getByRole("radio", { name: "Hard" }).click();
  await expect(page.getByRole("heading", { name: "No scores this week" })).toBeVisible();
  await expect(link(page, "Play ranked")).toHaveAttribute("href", /mode=hard&ranked=1$/);
});

test("a static host offers no ranked play, and a ranked link leads to a local game", async ({
  visit,
  site,
}) => {
  const page = await visit("about:blank");
  const asked = page.waitForResponse("**/some/folder/api/health");
  await page.goto(site);
  await (await asked).finished();
  await expect(link(page, "Records")).toBeVisible();
  await expect(link(page, "Leaderboard")).toBeHidden();

  await page.goto(`${site}#/leaderboard`);
  await expect(page.getByRole("heading", { name: "out of reach" })).toBeVisible();
  await page.goto(`${site}#/bubbles?mode=foresight&ranked=1`);
  await expect(page.getByRole("alert")).toContainText("not a gridcade server");
  await link(page, "Play a local game").click();
  await button(page, "Mode: Foresight").click();
  await expect(button(page, "Start")).toBeVisible();
  await expect(page.getByRole("checkbox", { name: "Ranked" })).toBeHidden();
});
