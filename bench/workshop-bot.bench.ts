// The workshop's page in Chromium. Both times are taken in the page, from what it shows.
import { onPhone } from "./browser.ts";
import { median, report, round } from "./report.ts";

const BOT = 'def choose(turn): return turn["moves"][0]';
const TURNS = 3;

/** Notes when each of two texts first comes, and first goes. */
const STOPWATCH = `globalThis.times = {};
new MutationObserver(() => {
  const now = document.querySelector(".bench-side")?.textContent ?? "";
  for (const text of ["Starting Python", "Your bot plays"]) {
    if (now.includes(text)) times[text] ??= { from: performance.now() };
    else if (times[text]) times[text].took ??= performance.now() - times[text].from;
  }
}).observe(document, { childList: true, subtree: true, characterData: true })`;

function measure(): Promise<{ start: number; games: number }> {
  return onPhone(1, async (page, site) => {
    const took = async (text: string): Promise<number> =>
      (
        await page.waitForFunction<number>(`times["${text}"]?.took`, null, {
          polling: 500,
          timeout: 120_000,
        })
      ).jsonValue();
    await page.addInitScript(STOPWATCH);
    await page.goto(`${site}#/workshop?game=bubbles&language=python`);
    const start = await took("Starting Python");
    await page.getByRole("textbox", { name: "Your bot" }).fill(BOT);
    await page.getByRole("button", { name: "Play 100 games" }).click();
    const games = await took("Your bot plays");
    await page.getByRole("button", { name: /Any legal move holds/ }).waitFor();
    return { start, games };
  });
}

const turns = [];
for (let turn = 0; turn < TURNS; turn++) turns.push(await measure());
const start = median(turns.map((each) => each.start)) / 1000;
const games = median(turns.map((each) => each.games)) / 1000;
report({
  what: "100 Bubbles games of a one-line Python bot, against Python's start",
  value: games / start,
  atMost: 1,
  detail: `${round(games)} s against ${round(start)} s`,
});
