import type { Page } from "@playwright/test";
import { parseReplay, replayOf, writeReplay } from "../../src/engine/replay.ts";
import { packReplay } from "../../src/match/replay-code.ts";
import { verify } from "../../src/match/verify.ts";
import { numeral } from "../../src/narration/figures.ts";
import { localMatch, playOn } from "../support/arcade.ts";
import { expect, test } from "../support/browser.ts";
import { playOut } from "../support/bubbles-page.ts";
import { gridcade } from "../support/command.ts";
import { button, choose, downloaded, STILL } from "../support/replays.ts";

const score = (page: Page) => page.getByRole("status", { name: "Score" });
const turn = (page: Page) => page.getByRole("slider", { name: "Turn" });
const result = (page: Page) => page.getByRole("region", { name: "Result" });
const linkTo = (replay) => `#/replay?code=${packReplay(replay)}`;

const COPYING = { ...STILL, permissions: ["clipboard-read", "clipboard-write"] };

/** What a button shares from this computer's own address. */
async function sharedBy(page: Page, name: string) {
  await button(page, name).click();
  await expect(page.getByRole("dialog", { name: "Code copied" })).toBeVisible();
  const message = await page.evaluate(() => navigator.clipboard.readText());
  expect(message).not.toMatch(/http|127\.0/);
  return message;
}

async function paste(page: Page, message: string) {
  await page.getByRole("link", { name: "Open a shared game" }).click();
  await page.getByLabel("Paste a friend’s code").fill(message);
  await button(page, "Open").click();
}

async function recorded(game: string, mode: string) {
  return playOn(localMatch(game, "a", { mode })).replay;
}

/** Presses the first of these buttons that can be pressed. */
const pressing = (buttons: string) => (page: Page) =>
  page.evaluate((selector) => {
    const open = `:is(${selector}):not([aria-disabled=true], :disabled)`;
    document.querySelector<HTMLElement>(open)?.click();
  }, buttons);

const GAMES = [
  { game: "bubbles", mode: "classic", move: pressing("button[aria-label$=', empty']") },
  {
    game: "tinselmoth",
    mode: "hard",
    move: pressing("[aria-label^=House], [aria-label^=Take], main .primary:not(.result *)"),
  },
  { game: "drystone", mode: "calm", move: (page: Page) => page.keyboard.press("Space") },
];

for (const { game, mode, move } of GAMES) {
  test(`${game} from Node is watched and taken over, and verifies in Node again`, async ({
    visit,
  }) => {
    const replay = await recorded(game, mode);
    const page = await visit(linkTo(replay), STILL);
    await expect(turn(page)).toHaveValue("0");
    await page.keyboard.press("End");
    await expect(result(page)).toBeVisible();
    await expect(score(page)).toHaveText(numeral(replay.score));

    await button(page, "Step back").click();
    await button(page, "Take over").click();
    await expect(button(page, "New game")).toBeVisible();
    await expect(async () => {
      await move(page);
      expect(await result(page).count()).toBe(1);
    }).toPass({ intervals: [50], timeout: 30_000 });
    await expect(result(page)).toContainText("taken over from a replay");
    const shown = await score(page).textContent();

    await page.goto(new URL("#/records", page.url()).href);
    await page.getByRole("link", { name: /^Watch/ }).click();
    const own = parseReplay(await downloaded(page, "Download"));
    expect(own.moves.slice(0, 3)).toEqual(replay.moves.slice(0, 3));
    const view = await verify(own);
    expect([view.over, numeral(view.score)]).toEqual([true, shown]);
  });
}

test("keys step, seek, change speed and play, and a turn is the same each time", async ({
  visit,
}) => {
  const replay = await recorded("bubbles", "classic");
  const page = await visit(linkTo(replay), STILL);
  const sentence = page.locator(".deck-sentence");
  await turn(page).fill("5");
  const fifth = await sentence.textContent();
  expect(fifth).toContain(replay.moves[4]);
  await page.keyboard.press("ArrowRight");
  await expect(sentence).toContainText(replay.moves[5]);
  await page.keyboard.press("ArrowLeft");
  await expect(sentence).toHaveText(fifth);

  await turn(page).fill(String(replay.moves.length - 3));
  for (let n = 0; n < 4; n++) await page.keyboard.press("ArrowUp");
  await expect(button(page, "Speed: 8×")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(result(page)).toBeVisible();
  await expect(button(page, "Play")).toBeVisible();
});

test("a re-saved file opens, and its code opens in another copy and on the command line", async ({
  visit,
}) => {
  const replay = await recorded("tinselmoth", "easy");
  const page = await visit("#/replay", COPYING);
  const resaved = `\ufeff${JSON.stringify(replay, null, 2).replaceAll("\n", "\r\n")}`;
  await choose(page, "Choose a file", Buffer.from(resaved, "utf16le"));
  await button(page, "Share").click();
  expect(parseReplay(await downloaded(page, "Download the replay"))).toEqual(replay);
  const message = await sharedBy(page, "Code for the replay");
  const friend = await visit("#/", STILL);
  await paste(friend, message);
  expect(parseReplay(await downloaded(friend, "Download"))).toEqual(replay);
  for (const given of [message, message.split("\n").at(-1)])
    expect((await gridcade(["verify", given])).stdout).toBe(`${replay.score}\n`);
});

test("a challenge's code gives the same luck in another copy and on the command line", async ({
  visit,
}) => {
  const page = await visit("#/bubbles?seed=7b+%26+c", COPYING);
  const points = await playOut(page);
  await button(page, "Share").click();
  const message = await sharedBy(page, "Challenge a friend");
  const friend = await visit("#/", STILL);
  await paste(friend, "Hello");
  await expect(friend.getByRole("alert")).toContainText("no code");
  await friend.goBack();
  await paste(friend, `${message}\nGood luck!`);
  await expect(friend.getByText(`To beat: ${points}`)).toBeVisible();
  expect(await playOut(friend)).toBe(points);

  const played = (...args: string[]) => gridcade(["play", ...args, "--json"], "d4\ne5\n");
  expect(await played(message)).toEqual(await played("bubbles", "--seed", "7b & c"));
  expect(await played("gridcade#/bubbles?rules=1&daily=2025-11-15")).toEqual(
    await played("bubbles", "--seed", "daily-2025-11-15"),
  );
});

test("a board's replay is asked for again while the server is busy", async ({ visit }) => {
  const answers = [
    { status: 503, json: { error: "Busy." } },
    { json: await recorded("bubbles", "classic") },
  ];
  const page = await visit("#/replay", STILL);
  await page.route("**/api/replays/*", (route) => route.fulfill(answers.shift()));
  await page.goto(new URL("#/replay?entry=abc", page.url()).href);
  await expect(turn(page)).toHaveValue("0");
});

test("a bad link or file is refused with its cause", async ({ visit }) => {
  const replay = await recorded("bubbles", "classic");
  const page = await visit("#/replay?id=abc", STILL);
  const alert = page.getByRole("alert");
  await expect(alert).toContainText("no replay of this game");
  for (const [link, cause] of [
    [linkTo(replay).slice(0, -9), "damaged or cut short"],
    ["#/replay?code=2.a.a", "newer version"],
    [linkTo({ ...replay, seed: "a".repeat(9 * 2 ** 20) }), "too large"],
  ]) {
    await page.goto(new URL(link, page.url()).href);
    await expect(alert).toContainText(cause);
  }
  for (const [text, cause] of [
    [writeReplay(replay).slice(0, -20), "cut short"],
    [" ".repeat(8 * 2 ** 20 + 1), "too large"],
    [writeReplay({ ...replay, version: 2 }), "newer version"],
    [writeReplay({ ...replay, score: 1 }), "states a score of 1,"],
    [writeReplay({ ...replay, moves: ["<img src=x>"] }), '"<img src=x>", is illegal'],
  ]) {
    await choose(page, "Choose a file", text);
    await expect(alert).toContainText(cause);
  }
});

test("a million moves show progress, open, and are too long for a link", async ({ visit }) => {
  const moves = Array.from({ length: 1_000_000 }, (_, n) => (n % 2 ? "cw" : "ccw"));
  const setup = { game: "drystone", rules: 1, seed: "a", options: { mode: "calm" } };
  const page = await visit("#/replay", STILL);
  const progress = page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  await choose(page, "Choose a file", writeReplay(replayOf(setup, moves, 0)));
  await progress;
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("too many moves to fit in a code");
});
