// Whether a game counts is plain on the page, and a game opens as the player left it.
import { replayOf } from "../../src/engine/replay.ts";
import { exportAll } from "../../src/match/export.ts";
import { packReplay } from "../../src/match/replay-code.ts";
import { device, localMatch, playOn } from "../support/arcade.ts";
import { expect, PHONE, test } from "../support/browser.ts";
import { button, expectSquares, squaresOn } from "../support/bubbles-page.ts";
import { expectPhase } from "../support/drystone-page.ts";
import { choose, STILL } from "../support/replays.ts";

test.for([
  ["Undo", "a move was taken back"],
  ["Hint", "it had a hint"],
])(
  "%s says at once that the game is practice, and a label stays",
  async ([tool, why], { visit }) => {
    const page = await visit("#/bubbles", PHONE);
    await button(page, "d4, empty").click();
    await expect(page.getByText(/practice/i)).toHaveCount(0);
    await button(page, tool).click();
    await expect(page.getByText(`This game is practice now: ${why}.`)).toBeVisible();
    await page.reload();
    await expect(page.getByText("Practice", { exact: true })).toBeVisible();
  },
);

test("a chosen seed shows on a phone: in the game, its replay and its review", async ({
  visit,
}) => {
  const code = packReplay(playOn(localMatch("bubbles", "class-7b")).replay);
  for (const address of ["bubbles?seed=class-7b", `replay?code=${code}`, `review?code=${code}`]) {
    const page = await visit(`#/${address}`, PHONE);
    await expect(page.getByText("Practice · Seed class-7b")).toBeInViewport({ ratio: 1 });
    await page.close();
  }
});

test("a challenge starts at move 0 after a takeover, and Continue keeps its score", async ({
  visit,
}) => {
  const code = packReplay(playOn(localMatch("bubbles", "a")).replay);
  const page = await visit(`#/replay?code=${code}`, STILL);
  await page.getByRole("slider", { name: "Turn" }).fill("9");
  await button(page, "Take over").click();
  await expect(button(page, "New game")).toBeVisible();
  await page.evaluate(() => location.assign("#/bubbles?seed=a&beat=77"));
  await expect(button(page, ", empty")).toHaveCount(64);
  await button(page, "d4, empty").click();
  const squares = await squaresOn(page);
  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("link", { name: "Continue Bubbles" }).click();
  await expectSquares(page, squares);
  await expect(page.getByText("To beat: 77")).toBeVisible();
});

test("an imported game opens in place of a blank board, and of its own earlier state", async ({
  visit,
  site,
}) => {
  const arcade = await device().start();
  const flow = await arcade.open({ game: "bubbles" });
  const page = await visit("#/bubbles", STILL);
  await expect(button(page, ", empty")).toHaveCount(64);
  for (const moves of [1, 2]) {
    playOn(flow, moves);
    await page.goto(`${site}#/records`);
    await choose(page, "Import", await exportAll(arcade));
    await expect(page.getByText("1 unfinished game")).toBeVisible();
    await page.goto(`${site}#/bubbles`);
    await expect(button(page, ", empty")).toHaveCount(flow.match.moves.length);
  }
});

test("New and the same difficulty offers the game that it replaces", async ({ visit }) => {
  const page = await visit("#/tinselmoth?mode=hard", STILL);
  await button(page, "House 3").click();
  await page.getByRole("link", { name: "Back" }).click();
  await expect(
    page.getByRole("link", { name: "Continue Stop the Tinselmoth: Hard" }),
  ).toBeVisible();
  await page.getByRole("link", { name: "New: Stop the Tinselmoth" }).click();
  await button(page, "Hard").click();
  await expect(button(page, "Back to my last game")).toBeVisible();
});

test("Drystone waits, paused, after a takeover and a reload", async ({ visit }) => {
  const setup = { game: "drystone", rules: 1, seed: "a", options: { mode: "seasons" } };
  const page = await visit(`#/replay?code=${packReplay(replayOf(setup, ["cw"], 0))}`, STILL);
  await button(page, "Take over").click();
  await expect(button(page, "Resume")).toBeVisible();
  await button(page, "Resume").click();
  await expectPhase(page, "playing");
  await page.keyboard.press("Space");
  await page.reload();
  await expectPhase(page, "paused");
});

test("the browser may close the page's storage, and no move is lost", async ({ visit }) => {
  const page = await visit("#/bubbles", STILL);
  await button(page, "d4, empty").click();
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return transaction.apply(this, given);
    };
  });
  await button(page, ", empty").first().click();
  await button(page, ", empty").last().click();
  const squares = await squaresOn(page);
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page.getByRole("link", { name: "Continue Bubbles" })).toBeVisible();
  await page.reload();
  await page.getByRole("link", { name: "Continue Bubbles" }).click();
  await expectSquares(page, squares);
});

test("a key that was given to a Drystone move asks for no hint, in a pause either", async ({
  visit,
}) => {
  const page = await visit("#/drystone?mode=calm", STILL);
  await button(page, "Settings").click();
  await button(page, "Swap C").click();
  await page.keyboard.press("h");
  await button(page, "Close").click();
  await expectPhase(page, "paused");
  await page.keyboard.press("h");
  await button(page, "Resume").click();
  await page.keyboard.press("h");
  await expect(button(page, "in the barrow")).toBeVisible();
  await expect(page.locator(".hinter")).toHaveCount(0);
  await expect(page.getByText(/practice/i)).toHaveCount(0);
});
