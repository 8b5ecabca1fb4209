import type { Page } from "@playwright/test";
import { onTestFinished } from "vitest";
import { DESKTOP, expect, PHONE, test } from "./support/browser.ts";
import { button, resultCard, squaresOn } from "./support/bubbles-page.ts";
import { startGridcade, urlOf } from "./support/command.ts";
import { needPostgres, startPostgres } from "./support/postgres.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";
import { playUntilAsked, watchToEnd } from "./support/terminal-ranked.ts";

const RANKED = "#/bubbles?mode=classic&ranked=1";

/** How a game of Bubbles ended, as its own player saw it. */
interface Played {
  name: string;
  score: number;
  squares?: string[];
}

const scoreOn = async (page: Page) =>
  Number((await page.getByRole("status", { name: "Score" }).textContent()).replaceAll(",", ""));

const scoreIn = (screen: string) =>
  Number(/Score +([\d,]+)$/m.exec(screen)?.[1].replaceAll(",", ""));

async function playInBrowser(page: Page, name: string): Promise<Played> {
  await expect(page.getByText("Ranked", { exact: true })).toBeVisible();
  await page.evaluate(async () => {
    while (!document.querySelector(".result")) {
      document.querySelector<HTMLElement>('[aria-label$=", empty"]')?.click();
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  });
  await page.getByRole("textbox").fill(name);
  await button(page, "Enter").click();
  await expect(resultCard(page)).toContainText(`${name}, you are number`);
  return { name, score: await scoreOn(page), squares: await squaresOn(page) };
}

test("two browsers and a terminal play through two servers on one PostgreSQL, and see each other", async ({
  visit,
  skip,
}) => {
  needPostgres({ skip });
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const serve = ["serve", "--port", "0", "--db", await postgres.newDatabase()];
  const urls = await Promise.all([urlOf(startGridcade(serve)), urlOf(startGridcade(serve))]);
  const pages = [
    await visit(urls[0] + RANKED, { ...DESKTOP, reducedMotion: "reduce" }),
    await visit(urls[1] + RANKED, { ...PHONE, reducedMotion: "reduce" }),
  ];
  const terminal = openTerminal(["play", "bubbles", "--server", urls[1]]);

  async function playInTerminal(name: string): Promise<Played> {
    await playUntilAsked(terminal);
    terminal.type(name, KEYS.enter);
    await terminal.sees("You are number");
    return { name, score: scoreIn(terminal.text()) };
  }
  const games = await Promise.all([
    playInBrowser(pages[0], "Ada"),
    playInBrowser(pages[1], "Bao"),
    playInTerminal("Cleo"),
  ]);

  for (const [index, page] of pages.entries()) {
    await page.goto(`${urls[index]}#/leaderboard`);
    for (const { name, score, squares } of games) {
      const entry = page.getByRole("link", { name: `Watch ${name}` });
      await expect(entry.locator("b")).toHaveText(score.toLocaleString("en"));
      await entry.click();
      await page.getByRole("slider").press("End");
      await expect.poll(() => scoreOn(page)).toBe(score);
      if (squares) await expect.poll(() => squaresOn(page)).toEqual(squares);
      await page.goBack();
    }
  }

  terminal.type("l");
  for (const { name, score } of games) {
    await terminal.sees(new RegExp(`${name} +${score.toLocaleString("en")} `));
    const rank = Number(new RegExp(`(\\d) +${name}`).exec(terminal.text())[1]);
    terminal.type(KEYS.up.repeat(2), KEYS.down.repeat(rank - 1));
    await terminal.sees(new RegExp(`> +\\d +${name}`));
    await watchToEnd(terminal);
    await expect.poll(() => scoreIn(terminal.text())).toBe(score);
    terminal.type("q");
  }
});
