import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { frameCosts, frameIntervals, onPhone } from "./browser.ts";
import { median, report, round } from "./report.ts";

const SLOWDOWN = 4;
const LATE = 1.5;
const FRAME = 1000 / 60;

const squares = (names: string): string[] =>
  names.split(" ").map((name) => `[aria-label^="${name}, "]`);
const house = (number: number): string => `[aria-label^="House ${number}"]`;

/** What to tap in each game, and the milliseconds that each tap is given to play out. */
const GAMES = [
  {
    title: "Bubbles",
    address: "#/bubbles?seed=taps",
    // A line of four, and then a cross.
    taps: squares("a1 b1 c1 d1 b4 c4 d4 e5 e6 e7 e4"),
    pace: 600,
  },
  {
    title: "Stop the Tinselmoth",
    address: "#/tinselmoth?mode=hard&seed=s5",
    // A catch, its reward, and a robbery.
    taps: [house(2), "role=button[name=/^Take Double Block/]", house(1)],
    pace: 2200,
  },
];

type Game = (typeof GAMES)[number];

interface Answer {
  /** Whether the game had changed on the page when the first frame after the tap was drawn. */
  readonly isShown: boolean;
  readonly milliseconds: number;
}

const NOTE_ANSWERS = `{
  const answers = [];
  addEventListener("click", ({ timeStamp }) => {
    let isChanged = false;
    const observer = new MutationObserver(() => (isChanged = true));
    observer.observe(document.querySelector("main"), { subtree: true, childList: true });
    requestAnimationFrame(() => {
      const isShown = isChanged;
      observer.disconnect();
      setTimeout(() => answers.push({ isShown, milliseconds: performance.now() - timeStamp }));
    });
  }, { capture: true });
  answers;
}`;

async function open(
  page: Page,
  site: string,
  { address, taps: [first = ""] }: Game,
): Promise<void> {
  await page.goto(site + address);
  await page.locator(first).waitFor();
  await sleep(500);
}

async function play(page: Page, { taps, pace }: Game): Promise<void> {
  for (const target of taps) {
    const box = await page.locator(target).boundingBox();
    if (!box) throw new Error(`${target} is not there to be tapped.`);
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await sleep(pace);
  }
}

for (const game of GAMES) {
  await onPhone(1, async (page, site) => {
    await open(page, site, game);
    // The animations are in CSS, so it takes the recording of intervals to mark each frame.
    const costs = await frameCosts(page, () => frameIntervals(page, () => play(page, game)));
    report({
      what: `${game.title}: frames whose CPU time, times ${SLOWDOWN}, fits in a frame`,
      value: (100 * costs.filter((cost) => cost * SLOWDOWN <= FRAME).length) / costs.length,
      unit: "%",
      atLeast: 99,
      detail: `${costs.length} frames at full speed; the median took ${round(median(costs))} ms of the main thread, and the dearest ${round(Math.max(...costs))} ms`,
    });
  });
  await onPhone(SLOWDOWN, async (page, site) => {
    const screenFrame = median(await frameIntervals(page, () => sleep(500)));
    await open(page, site, game);
    const noted = await page.evaluateHandle<Answer[]>(NOTE_ANSWERS);
    const intervals = await frameIntervals(page, () => play(page, game));
    const answers = await noted.jsonValue();
    const waits = answers.map(({ milliseconds }) => milliseconds);
    report({
      what: `${game.title}: taps that show on the next frame`,
      value: (100 * answers.filter(({ isShown }) => isShown).length) / game.taps.length,
      unit: "%",
      atLeast: 100,
      detail: `${game.taps.length} taps; that frame was drawn ${round(median(waits))} ms after the median tap, and ${round(Math.max(...waits))} ms after the slowest`,
    });
    const late = intervals.filter((interval) => interval > LATE * screenFrame);
    report({
      what: `${game.title}: frames on time`,
      value: 100 * (1 - late.length / intervals.length),
      unit: "%",
      atLeast: 99,
      detail: `${late.length} of ${intervals.length} late, the longest ${round(Math.max(...intervals))} ms; a screen frame is ${round(screenFrame)} ms; load ${round(loadavg()[0] ?? 0)}`,
    });
  });
}
