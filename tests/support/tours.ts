// Walks that between them pass every screen and dialog, and stop to `look` at each.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { replayOf, writeReplay } from "../../src/engine/replay.ts";
import { exportAll } from "../../src/match/export.ts";
import { layStones } from "./aimed-page.ts";
import { device, finish } from "./arcade.ts";
import { expect } from "./browser.ts";
import { playOut, resultCard } from "./bubbles-page.ts";
import { startGridcade, urlOf } from "./command.ts";
import { solveByHints } from "./puzzle-page.ts";
import { button, choose } from "./replays.ts";
import { solution } from "./solutions.ts";
import { NEAR_A_CROSS } from "./tag-games.ts";
import { checkProgram, handIn } from "./workshop-page.ts";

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

export async function playTinselmothOut(page: Page) {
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
  await page.getByRole("radio", { name: "Trails" }).check();
  await lookOnceThere(page, look, ".records-climb", "a puzzle's records");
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

async function workshop(open: Open, look: Look) {
  const page = await open("#/workshop");
  await lookOnceThere(page, look, ".course-cards", "courses");
  await link(page, /^Bubbles/).press("Enter");
  await button(page, /^Show hint/).press("Enter");
  await checkProgram(page, solution("bubbles").replace("return lines", "return lnes"), "40");
  await look(page, "a failed check");
  await lookIntoDialog(page, look, "Versions", "versions");
  await button(page, "Run").press("Enter");
  await lookOnceThere(page, look, "[role=grid]", "a pupil's Bubbles");
}

async function marking(open: Open, look: Look) {
  const page = await open("#/marking?course=lines");
  await handIn(page, { "Zoë.py": solution("lines"), "b.py": "def tetris(grid): return 0" });
  await look(page, "marks");
  await lookIntoDialog(page, look, "b.py", "a hand-in");
}

async function bots(open: Open, look: Look) {
  const page = await open("#/workshop?game=tinselmoth&language=javascript");
  await button(page, "Watch a game").press("Enter");
  await button(page, "Next turn").press("Enter");
  await look(page, "a bot's game");
  await button(page, "Play 100 games").press("Enter");
  await lookOnceThere(page, look, "li:has-text('expert')", "a bot's scores");
  const marking = await open("#/marking?game=bubbles");
  await handIn(marking, { "a.js": "export default ({ moves }) => moves[0]", "b.js": "" });
  await look(marking, "a ranking");
  const duel = await open("#/workshop?game=tag&language=javascript");
  await button(duel, "Watch a game").press("Enter");
  await button(duel, "Next turn").press("Enter");
  await look(duel, "a bot's game against a rival");
  await button(duel, "Play 100 games").press("Enter");
  await lookOnceThere(duel, look, "li:has-text('greedy')", "a bot's share of wins");
  const roundRobin = await open("#/marking?game=tag");
  await handIn(roundRobin, { "a.js": "export default ({ moves }) => moves[0]", "b.js": "" });
  await look(roundRobin, "a round robin");
}

async function puzzles(open: Open, look: Look) {
  const page = await open("#/ladder?game=trails");
  await lookOnceThere(page, look, ".signpost", "a ladder in the sea");
  await link(page, "Draw your own").press("Enter");
  await lookOnceThere(page, look, "text=One solution", "a drawing");
  await link(page, "Try it").press("Enter");
  await button(page, "a1, empty").press("Enter");
  await lookOnceThere(page, look, ".stuck", "a failed puzzle");
  await button(page, "Hint").press("Enter");
  await look(page, "a puzzle's hint");
  await solveByHints(page);
  await look(page, "a solved puzzle");
  await lookOnceThere(await open("#/ladder?game=mend"), look, ".signpost", "a ladder on the hill");
  await lookOnceThere(await open("#/draw?game=mend"), look, "[aria-busy=false]", "a drawn wall");
}

async function mend(open: Open, look: Look) {
  const page = await open("#/mend?step=20");
  await lookOnceThere(page, look, ".puzzle-tools", "Mend the Wall");
  await page.keyboard.press("Enter");
  await look(page, "a place with a gap");
  await lookIntoDialog(page, look, "How to play", "the rules of Mend the Wall");
  await lookOnceThere(await open("#/draw?game=mend"), look, ".mend-editor", "drawing a wall");
}

async function lastChance(open: Open, look: Look) {
  const page = await open("#/replay");
  const lost = new URL("../fixtures/replays/one-over-two-endless.json", import.meta.url);
  await choose(page, "Choose a file", await readFile(lost));
  await button(page, "Review").press("Enter");
  await lookOnceThere(page, look, ".review-position > *", "the last chance of a wall");
}

async function oneOverTwo(open: Open, look: Look) {
  const page = await open("#/one-over-two?queue=LLLLSSSS");
  await lookOnceThere(page, look, ".tools", "One over Two");
  await layStones(page, "2:1 4:1 6:1 8:1");
  await look(page, "a stone with no place");
  await link(page, "Back").press("Enter");
  await lookOnceThere(page, look, ".world-tile:has-text('Continue')", "home, with a game begun");
  await link(page, "One over Two Continue").press("Enter");
  await expect(page.locator(".tools")).toBeVisible();
  await lookIntoDialog(page, look, "How to play", "the rules of One over Two");
  await layStones(page, "toss toss toss");
  await lookOnceThere(page, look, ".result:not([inert])", "the end of One over Two");
}

async function tag(open: Open, look: Look) {
  const page = await open("#/tag");
  await lookOnceThere(page, look, ".tag-rival", "the choice of a rival");
  await lookIntoDialog(page, look, "How to play", "the rules of Tag");
  const game = await open(`#/tag?rival=friend&board=${JSON.stringify(NEAR_A_CROSS)}`);
  await button(game, "f6, empty").press("Enter");
  await lookOnceThere(game, look, ".tag-risky", "Tag");
  await button(game, "e5, empty").press("Enter");
  await button(game, "d4, empty").press("Enter");
  await expect(button(game, "Rematch")).toBeFocused();
  await look(game, "Tag result");
  await game.goto(game.url().replace(/#.*/, "#/records"));
  await lookOnceThere(game, look, ".rival-records", "records against the rivals");
  await link(game, /^Watch/).press("Enter");
  await button(game, "Review").press("Enter");
  await lookOnceThere(game, look, ".review-position > *", "the move that lost a game of Tag");
}

export const TOURS = {
  tag,
  oneOverTwo,
  lastChance,
  mend,
  puzzles,
  bots,
  workshop,
  marking,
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
