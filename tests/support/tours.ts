// Walks that between them pass every screen and dialog, and stop to `look` at each.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { replayOf, writeReplay } from "../../src/engine/replay.ts";
import { exportAll } from "../../src/match/export.ts";
import { device, finish } from "./arcade.ts";
import { expect } from "./browser.ts";
import { playOut, resultCard } from "./bubbles-page.ts";
import { startGridcade, urlOf } from "./command.ts";
import { button, choose } from "./replays.ts";

type Open = (address: string) => Promise<Page>;
type Look = (page: Page, screen: string) => Promise<void>;

const FINISHED = new URL("../fixtures/replays/tinselmoth-easy.json", import.meta.url);

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).first();

/** Opens a dialog by keyboard and closes it again, which must give the focus back. */
async function lookIntoDialog(page: Page, look: Look, name: string | RegExp, screen: string) {
  const opener = button(page, name).first();
  await opener.press("Enter");
  await expect(page.getByRole("dialog").locator(":focus")).toBeAttached();
  await look(page, screen);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(opener.or(button(page, "Resume")).and(page.locator(":focus"))).toBeAttached();
}

async function lookOnceThere(page: Page, look: Look, selector: string, screen: string) {
  await expect(page.locator(selector).first()).toBeVisible();
  await look(page, screen);
}

async function playTinselmothOut(page: Page) {
  await page.evaluate(async () => {
    for (let turn = 0; !document.querySelector(".result"); turn++) {
      const ways = [...document.querySelectorAll<HTMLElement>("main button")];
      const onward = ways.find((way) => way.matches(".primary, .moth-invitation ~ * button"));
      const houses = ways.filter((way) => /^House/.test(way.ariaLabel));
      (onward ?? houses[turn % houses.length])?.click();
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  });
  await expect(resultCard(page).locator(":focus")).toBeAttached();
}

async function smallPages(open: Open, look: Look) {
  const page = await open("#/");
  await lookOnceThere(page, look, "main", "home");
  await lookIntoDialog(page, look, "Settings", "settings");
  for (const [address, selector, screen] of [
    ["#/daily", "main", "daily"],
    ["#/replay", "main", "replay without a game"],
    ["#/nowhere", ".trouble", "no such page"],
  ])
    await lookOnceThere(await open(address), look, selector, screen);
  const daily = await open("#/");
  await link(daily, "Today’s Bubbles").press("Enter");
  await lookIntoDialog(daily, look, "Hint", "the daily warning");
}

async function lineCounter(open: Open, look: Look) {
  const page = await open("#/lines");
  await lookOnceThere(page, look, ".lines-cell", "line counter");
  await lookIntoDialog(page, look, "Play from here", "play from here");
  await page.getByLabel("Paste a grid").fill("xxx\nxqx");
  await lookOnceThere(page, look, "mark", "a slip in a grid");
}

async function bubbles(open: Open, look: Look) {
  const page = await open("#/bubbles?seed=a");
  await lookOnceThere(page, look, "[role=grid]", "Bubbles");
  await lookIntoDialog(page, look, "How to play", "Bubbles rules");
  await lookIntoDialog(page, look, /^Mode/, "Bubbles modes");
  await playOut(page);
  await look(page, "Bubbles result");
  await lookIntoDialog(page, look, "Share", "share");
  await link(page, "Watch replay").press("Enter");
  await lookOnceThere(page, look, "[type=range]", "replay");
  await button(page, "Review").press("Enter");
  await lookOnceThere(page, look, ".review", "review");
  await button(page, "Back").press("Enter");
  await expect(page.getByRole("heading", { name: "Bubbles" })).toBeFocused();
}

async function lesson(open: Open, look: Look) {
  const page = await open("#/lesson");
  await lookOnceThere(page, look, ".pointed", "lesson");
  await button(page, "f4, empty").press("Enter");
  await expect(button(page, "Next")).toBeFocused();
  await look(page, "lesson, after a line");
}

async function hints(open: Open, look: Look) {
  for (const [game, query] of [
    ["bubbles", "seed=a"],
    ["tinselmoth", "seed=a&mode=hard"],
    ["drystone", "seed=a&mode=calm"],
  ]) {
    const page = await open(`#/${game}?${query}`);
    await button(page, "Hint").click();
    await expect(page.locator("[aria-live] p", { hasText: /^Hint: / })).toBeAttached();
    await look(page, `${game} hint`);
    if (game === "bubbles") {
      await button(page, "Heat map").click();
      await look(page, "heat map");
    }
    await page.close();
  }
}

/** Gives the replay page a game in which a stone is only turned. */
async function chooseTurning(page: Page, turns: number) {
  const setup = { game: "drystone", rules: 1, seed: "a", options: { mode: "calm" } };
  await choose(page, "Choose a file", writeReplay(replayOf(setup, Array(turns).fill("cw"), 0)));
}

async function deadEnds(open: Open, look: Look) {
  const page = await open("#/replay?code=nonsense");
  await lookOnceThere(page, look, ".refusal", "a broken replay");
  await chooseTurning(page, 2);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Share").click();
  await button(page, "Code for the replay").click();
  await lookOnceThere(page, look, ".share-text", "copy to share");
  await page.reload();
  await chooseTurning(page, 50_002);
  await lookIntoDialog(page, look, "Share", "too long for a link");
  await page.reload();
  await choose(page, "Choose a file", await readFile(FINISHED));
  await page.getByRole("slider", { name: "Turn" }).press("End");
  await lookOnceThere(page, look, ".result", "the end of a replay");
}

async function tinselmoth(open: Open, look: Look) {
  await lookOnceThere(await open("#/tinselmoth"), look, "main", "Tinselmoth menu");
  // On this street he is caught at house 2, and then robs house 3.
  const page = await open("#/tinselmoth?mode=hard&seed=s5");
  await lookOnceThere(page, look, '[aria-label^="House 3"]', "Tinselmoth");
  await lookIntoDialog(page, look, "How to play", "Tinselmoth rules");
  await page.keyboard.press("2");
  await lookOnceThere(page, look, '[aria-label^="Take Double Block"]', "Tinselmoth reward");
  await button(page, /^Take Double Block/).click();
  await expect(page.getByRole("note", { name: "Tip" })).toContainText("Double Block");
  await look(page, "Tinselmoth tip");
  await page.keyboard.press("1");
  await lookOnceThere(page, look, "main .primary", "Tinselmoth outcome");
  await playTinselmothOut(page);
  await look(page, "Tinselmoth result");
}

async function drystone(open: Open, look: Look) {
  const page = await open("#/drystone?mode=calm&seed=a");
  await lookOnceThere(page, look, '[data-phase="playing"]', "Drystone");
  await lookIntoDialog(page, look, "Settings", "Drystone settings");
  await lookOnceThere(page, look, ".pause", "pause");
  await lookIntoDialog(page, look, "How to play", "Drystone rules");
  await lookIntoDialog(page, look, /^Mode/, "Drystone modes");
  await button(page, "Resume").click();
  while (!(await resultCard(page).isVisible())) await page.keyboard.press("Space");
  await expect(resultCard(page).locator(":focus")).toBeAttached();
  await look(page, "Drystone result");
}

async function records(open: Open, look: Look) {
  const page = await open("#/records");
  await lookOnceThere(page, look, ".records-empty", "no records");
  const arcade = await device().start();
  for (const [games, selector, screen] of [
    [1, ".records-totals", "records of one game"],
    [11, ".chart-bar", "records"],
  ] as const) {
    for (let n = 0; n < games; n++) await finish(arcade, { game: "bubbles" });
    await choose(page, "Import", await exportAll(arcade));
    await lookOnceThere(page, look, selector, screen);
  }
  await lookIntoDialog(page, look, "Clear records", "clear records");
}

async function ranked(open: Open, look: Look) {
  const url = await urlOf(startGridcade(["serve", "--port", "0", "--rate", "100000"]));
  const page = await open(`${url}#/tinselmoth?mode=easy&ranked=1`);
  await page.route("**/moves", (route) => route.abort());
  await page.getByRole("button", { name: /^House 3/ }).click();
  await lookOnceThere(page, look, ".notice", "waiting for the server");
  await link(page, "Back").click({ trial: true });
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await playTinselmothOut(page);
  await page.getByLabel("Your name for the leaderboard").fill("Zoë");
  await look(page, "ranked result");
  await button(page, "Enter").click();
  await link(page, "Leaderboard").press("Enter");
  await lookOnceThere(page, look, ".leaderboard li", "leaderboard");
}

export const TOURS = {
  smallPages,
  lineCounter,
  lesson,
  bubbles,
  tinselmoth,
  drystone,
  hints,
  deadEnds,
  records,
  ranked,
};
