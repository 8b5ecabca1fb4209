import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "../support/browser.ts";
import { button, resultCard } from "../support/bubbles-page.ts";
import { square } from "../support/puzzle-page.ts";
import { NEAR_A_CROSS, SECOND_SEAT_WINS } from "../support/tag-games.ts";

const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" } as const;
const BOARD = `board=${JSON.stringify(NEAR_A_CROSS)}`;

const toMove = (page: Page) => page.locator(".tag-lane[aria-current=true]");
const beads = (page: Page) => page.locator(".bead");
const spoken = (page: Page) => page.locator("main > [role=status].unseen");

test("two people play to a rematch, whose seats and tally outlast a reload", async ({ visit }) => {
  const page = await visit("#/tag?rival=friend&seed=a", STILL_PHONE);
  await expect(toMove(page)).toContainText("Sunny");
  for (const name of SECOND_SEAT_WINS) await square(page, name).tap();
  await expect(resultCard(page).getByRole("heading")).toHaveText("Dart wins");
  await page.reload();
  await expect(resultCard(page)).toContainText("Games won: Sunny 0, Dart 1.");
  await expect(resultCard(page).locator(".star-row, .total")).toHaveCount(0);
  await resultCard(page).getByRole("link", { name: "Review" }).tap();
  await expect(page.getByText("Sunny started")).toBeVisible();
  await expect(page.getByRole("heading", { name: /^Sunny lost the game with/ })).toBeVisible();
  await page.goBack();
  await button(page, "Rematch").tap();
  await expect(toMove(page)).toHaveText("Dart 1 won0/20");
  await page.reload();
  await expect(toMove(page)).toHaveText("Dart 1 won0/20");
});

test("a rival is chosen with a head start, answers, and is undone with the player", async ({
  visit,
}) => {
  const page = await visit("#/tag", STILL_PHONE);
  await page.getByRole("slider", { name: "Head start" }).fill("7");
  await button(page, "Crumpet").tap();
  await expect(toMove(page)).toHaveText("You 7/20");
  await page.locator(".square.open").first().tap();
  await expect(spoken(page)).toContainText(/Crumpet plays .*You 7, Crumpet 0\. Your turn\. Next:/);
  await button(page, "Undo").tap();
  await expect(beads(page)).toHaveCount(0);
  await page.locator(".square.open").first().tap();
  await button(page, "Players").tap();
  await button(page, "Continue against Crumpet").tap();
  await expect(beads(page)).toHaveCount(2);
});

test("a rival that cannot be fetched holds its seat, and moves once after a reload", async ({
  visit,
  site,
}) => {
  const page = await visit("about:blank", STILL_PHONE);
  await page.context().route("**/worker-*.js", (route) => route.abort());
  await page.goto(`${site}#/tag?rival=expert&${BOARD}`);
  await square(page, "h8").tap();
  await expect(page.getByRole("alert")).toContainText("Your rival could not be fetched.");
  await expect(toMove(page)).toContainText("Old Wick");
  await square(page, "g7").tap();
  await expect(page.locator(".say")).toHaveText("It is not your turn yet.");
  await page.context().unrouteAll();
  await page.reload();
  await expect(spoken(page)).toContainText("Your turn.");
  await expect(beads(page)).toHaveCount(2);
});

test("a loss from the second seat is told as one, and its replay names both", async ({ visit }) => {
  const page = await visit(`#/tag?rival=hard&seat=1&${BOARD}`, STILL_PHONE);
  await expect(resultCard(page).getByRole("heading")).toHaveText("Rapier wins");
  await expect(resultCard(page)).toContainText("You left me an opening.");
  await page.goto(page.url().replace(/#.*/, "#/records"));
  await expect(page.getByRole("link", { name: /Play Rapier/ })).toContainText(
    "0 won, 0 lost, 1 practice",
  );
  await page.getByRole("link", { name: /Rapier beat you/ }).tap();
  await expect(page.locator(".tag-lane p:first-child")).toHaveText(["You", "Rapier"]);
});

test("the warning of a cross is seen and heard, and stays off once it is turned off", async ({
  visit,
}) => {
  const page = await visit(`#/tag?rival=friend&${BOARD}`);
  await square(page, "f6").press("Enter");
  await expect(page.locator(".tag-risky")).toHaveCount(1);
  await expect(spoken(page)).toContainText("Dart's turn.");
  await expect(spoken(page)).toContainText("Careful: e5 would give away a cross.");
  await button(page, "Settings").click();
  await page.getByRole("checkbox", { name: /Warn of a cross/ }).uncheck();
  await page.keyboard.press("Escape");
  await expect(spoken(page)).not.toContainText("Careful");
  await page.reload();
  await expect(page.locator(".glowing")).toHaveCount(8);
  await expect(page.locator(".tag-risky")).toHaveCount(0);
});

test("an address with an unknown rival says so", async ({ visit }) => {
  const page = await visit("#/tag?rival=expurt");
  await expect(page.locator(".trouble")).toContainText("expert");
});
