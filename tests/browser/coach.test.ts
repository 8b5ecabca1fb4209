import type { Page } from "@playwright/test";
import { expertGame, hintFor } from "../../src/bots/coach.ts";
import { review } from "../../src/bots/review.ts";
import { writeReplay } from "../../src/engine/replay.ts";
import { bubbles } from "../../src/games/bubbles/game.ts";
import { entries } from "../../src/games/entries.ts";
import { tinselmoth } from "../../src/games/tinselmoth/game.ts";
import { packReplay } from "../../src/match/replay-code.ts";
import {
  accuracyHeading,
  hintSentence,
  mistakeHeading,
  openingSentence,
  scoreTerms,
  skillAndLuck,
} from "../../src/narration/review.ts";
import { localMatch, playOn } from "../support/arcade.ts";
import { expect, test } from "../support/browser.ts";
import { button, choose, STILL } from "../support/replays.ts";

const result = (page: Page) => page.getByRole("region", { name: "Result" });
const announced = (page: Page) => page.locator("[aria-live] p", { hasText: /^Hint: / });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

async function recorded(game: string, mode: string) {
  return playOn(localMatch(game, "a", { mode })).replay;
}

/** Plays the first empty square again and again, until the page shows some words or the result. */
async function playBubblesUntil(page: Page, words: string) {
  await page.waitForFunction((wanted) => {
    if (document.querySelector(".ended") || document.body.textContent.includes(wanted)) return true;
    document.querySelector<HTMLElement>("button[aria-label$=', empty']")?.click();
    return false;
  }, words);
}

test("a Bubbles hint is fetched on demand, drawn, spoken, and gone after a move", async ({
  visit,
}) => {
  const page = await visit("#/bubbles?seed=a", STILL);
  const hint = await hintFor("bubbles", bubbles.view(bubbles.start("a")));
  await expect(button(page, "Hint")).toBeVisible();
  expect(page.workers()).toEqual([]);

  await button(page, "Hint").click();
  await expect(announced(page)).toHaveText(`Hint: ${hintSentence(hint)}`);
  await expect(page.locator(".hinted")).toBeVisible();
  await button(page, "Heat map").click();
  await expect(page.locator(".heat")).toHaveCount(Object.keys(hint.heat).length);

  await button(page, `${hint.move}, empty`).click();
  await expect(page.locator(".hinted, .heat")).toHaveCount(0);
  await page.keyboard.press("h");
  await expect(announced(page)).toHaveCount(1);
  expect(page.workers()).toHaveLength(1);
});

test("an answer for an earlier position is dropped", async ({ visit }) => {
  const page = await visit("#/bubbles?seed=a", STILL);
  const held = [];
  await page.context().route("**/worker-*.js", (route) => held.push(route));
  await button(page, "Hint").click();
  await expect.poll(() => held.length).toBe(1);
  await button(page, "d4, empty").click();
  await held[0].continue();
  await button(page, "Hint").click();
  const later = await hintFor("bubbles", bubbles.view(bubbles.play(bubbles.start("a"), "d4")));
  await expect(announced(page)).toHaveText(`Hint: ${hintSentence(later)}`);
});

test("a coach that cannot be fetched says so, and can be asked again", async ({ visit }) => {
  const page = await visit("#/bubbles", STILL);
  await page.context().route("**/worker-*.js", (route) => route.abort(), { times: 1 });
  await button(page, "Hint").click();
  await expect(page.getByRole("alert")).toContainText("The coach could not be fetched");
  await button(page, "Hint").click();
  await expect(announced(page)).toHaveCount(1);
  await playBubblesUntil(page, "Play again");
  await expect(result(page)).toContainText(/practice.*hint/);
});

test("a Tinselmoth hint shows the odds over each house", async ({ visit }) => {
  const page = await visit("#/tinselmoth?seed=a&mode=hard", STILL);
  const hint = await hintFor(
    "tinselmoth",
    tinselmoth.view(tinselmoth.start("a", { mode: "hard" })),
  );
  await button(page, "Hint").click();
  await expect(page.locator(".say")).toHaveText(hintSentence(hint));
  await expect(page.getByRole("list", { name: "Where he may end" }).locator("li")).toHaveText(
    Object.entries(hint.fractions).map(([house, odds]) => `House ${house}: ${odds}`),
  );
  await expect(page.locator("li[data-hinted=true]")).toHaveCount(hint.places.length);
  await expect(page.locator("button[data-hinted]")).toHaveAccessibleName(/^Use Clue/);
  await page.keyboard.press("c");
  await expect(page.locator("button[data-hinted]")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".say")).toHaveText(hintSentence(hint));
});

test("a Drystone hint stops the clock, and its outline stays until the stone is set", async ({
  visit,
}) => {
  const page = await visit("#/drystone?seed=a", STILL);
  const site = page.locator(".site");
  await expect(site).toHaveAttribute("data-phase", "playing");
  await page.keyboard.press("h");
  await expect(page.getByRole("region", { name: "The hint" })).toBeVisible();
  await expect(site).toHaveAttribute("data-phase", "paused");
  await button(page, "Resume").click();
  await expect(site).toHaveAttribute("data-phase", "playing");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".wall-hint")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(page.locator(".wall-hint")).toHaveCount(0);
});

test("a hint that begins with a swap keeps its words until the swap is made", async ({ visit }) => {
  const viewOf = (seed) => localMatch("drystone", seed, {}).view;
  const hints = await Promise.all([..."abcdef"].map((seed) => hintFor("drystone", viewOf(seed))));
  const seed = "abcdef"[hints.findIndex(({ move }) => move.startsWith("swap"))];
  const page = await visit(`#/drystone?seed=${seed}`, STILL);
  await expect(page.locator(".site")).toHaveAttribute("data-phase", "playing");
  await page.keyboard.press("h");
  await button(page, "Resume").click();
  await expect(page.locator(".site")).toHaveAttribute("data-phase", "playing");
  await expect(page.getByRole("region", { name: "The hint" })).toContainText("Swap, then");
  await page.keyboard.press("c");
  await expect(page.getByRole("region", { name: "The hint" })).toHaveCount(0);
  await expect(page.locator(".wall-hint")).toBeVisible();
});

test("a phone shows the multiplier, the coordinates, the difficulty and the score to beat", async ({
  visit,
}) => {
  const page = await visit("#/bubbles?seed=a", { ...STILL, viewport: { width: 360, height: 640 } });
  await expect(page.getByRole("img", { name: "Multiplier 1" })).toHaveText("×1");
  await expect(page.locator(".names .column").last()).toBeVisible();
  await page.goto(page.url().replace(/#.*/, "#/tinselmoth?mode=medium"));
  await expect(page.locator(".hud").getByText("Medium")).toBeVisible();
  await expect(page.getByText("Best 390")).toBeVisible();
  await button(page, "How to play").click();
  await page.getByText("How points are counted").click();
  await expect(page.getByText("A catch gives 100 points.")).toBeVisible();
});

test("Finish for me ends a game that still counts, and its card leads to the review", async ({
  visit,
}) => {
  const page = await visit("#/bubbles", STILL);
  // Now and then a game ends with a cross still in reach.
  await expect(async () => {
    if (await result(page).isVisible()) await button(page, "Play again").click();
    await playBubblesUntil(page, "Finish for me");
    await button(page, "Finish for me").click({ timeout: 2000 });
  }).toPass();
  await expect(result(page)).toBeVisible();
  await expect(result(page)).not.toContainText("practice");
  await link(page, "Review").click();
  await expect(page).toHaveURL(/#\/review\?id=/);
  await expect(page.getByRole("heading", { name: /^Accuracy \d+% \(estimated\)/ })).toBeVisible();
});

for (const [game, mode] of [
  ["bubbles", "classic"],
  ["tinselmoth", "hard"],
  ["drystone", "calm"],
]) {
  test(`a ${game} file is reviewed as in Node, and tried again from its worst move`, async ({
    visit,
  }) => {
    const replay = await recorded(game, mode);
    const expected = await review(replay);
    const page = await visit("#/replay", STILL);
    await choose(page, "Choose a file", writeReplay(replay));
    await button(page, "Review").click();
    await expect(page.getByRole("heading", { name: accuracyHeading(expected) })).toBeVisible();
    await expect(page.locator("main > :first-child")).toHaveText(openingSentence(expected));
    await expect(page.locator(".review-sum dd")).toHaveText(Object.values(scoreTerms(expected)));
    await page.getByText("What these figures mean").click();
    await expect(page.getByText(skillAndLuck(expected))).toBeVisible();
    await expect(page.getByText(expected.method)).toBeVisible();
    await expect(
      page.getByRole("table", {
        name: game === "drystone" ? "The wall's height" : "Points won and lost",
      }),
    ).toBeAttached();
    await expect(page.getByRole("heading", { level: 3 })).toHaveText(
      expected.mistakes.map((mistake) => mistakeHeading(expected, mistake)),
    );

    await button(page, "Try again from here").first().click();
    await button(page, "Hint").click();
    await expect(announced(page)).toContainText(`Hint: ${expected.mistakes[0].better.advice}.`);
  });
}

test("a flawless game is told so, and a missing one is refused", async ({ visit }) => {
  const setup = { game: "tinselmoth", rules: 1, seed: "a", options: { mode: "hard" } };
  const page = await visit(`#/review?code=${packReplay(await expertGame(setup))}`, STILL);
  await expect(page.getByRole("heading", { name: /^A flawless game/ })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Accuracy 100% (exact)" })).toBeVisible();
  await page.goto(page.url().replace(/code=.*/, "id=gone"));
  await expect(page.getByRole("heading", { name: "That did not open" })).toBeVisible();
});

for (const { game, modes } of entries.filter(({ hasCoach }) => hasCoach)) {
  test(`the bot is watched playing ${game.id}, with no hint on offer`, async ({ visit }) => {
    const page = await visit(`#/${game.id}?mode=${modes[0].id}`, STILL);
    await button(page, game.id === "bubbles" ? /^Mode/ : "How to play").click();
    await link(page, "Watch the bot play").click();
    await button(page, "Step on").click();
    await expect(page.getByRole("slider", { name: "Turn" })).toHaveValue("1");
    await expect(page.getByText("The expert bot")).toBeVisible();
    await expect(button(page, "Hint")).toHaveCount(0);
    await expect(page.getByText("Guard a house!")).toHaveCount(0);
  });
}
