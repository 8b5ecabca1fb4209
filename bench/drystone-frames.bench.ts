import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { drystone } from "../dist/index.js";
import { frameCosts, frameIntervals, onPhone } from "./browser.ts";
import { median, report, round } from "./report.ts";

type State = ReturnType<typeof drystone.start>;

const SEED = "frames";
const LEVEL = 12;
const SLOWDOWN = 4;
const STONES = 45;
const TIME_FOR_A_STONE = 450;
const TIME_FOR_A_KEY = 40;
const LATE = 1.5;
const FRAME = 1000 / 60;

const KEYS = { left: "ArrowLeft", right: "ArrowRight", cw: "KeyX", ccw: "KeyZ", hard: "Space" };

/** A low wall without covered gaps is best. */
function untidiness(state: State): number {
  const { board } = drystone.view(state);
  const isFilled = (x: number, row: number): boolean => board[row]?.[x] !== ".";
  const costs = board.flatMap((marks, row) =>
    [...marks].map((_, x) =>
      isFilled(x, row) ? board.length - row : 20 * Number(row > 0 && isFilled(x, row - 1)),
    ),
  );
  return costs.reduce((sum, cost) => sum + cost);
}

/** The keys for each stone, worked out beforehand so that thinking takes nothing from the browser. */
function plan(): { turns: string[][]; lines: number } {
  let state = drystone.start(SEED, { level: LEVEL });
  const turns = Array.from({ length: STONES }, () => {
    const best = drystone
      .placements(state)
      .filter(({ moves }) => moves.every((move) => move in KEYS))
      .map(({ moves }) => ({ moves, after: moves.reduce(drystone.play, state) }))
      .reduce((a, b) => (untidiness(b.after) < untidiness(a.after) ? b : a));
    state = best.after;
    return best.moves.map((move) => KEYS[move]);
  });
  return { turns, lines: drystone.view(state).lines };
}

async function play({ keyboard }: Page, turns: readonly string[][]): Promise<void> {
  for (const keys of turns) {
    const pace = sleep(TIME_FOR_A_STONE);
    for (const [index, key] of keys.entries()) {
      if (index === keys.length - 1) await pace;
      // The release does not wait for the press, or a slow frame would make it a held key.
      await Promise.all([keyboard.down(key), keyboard.up(key), sleep(TIME_FOR_A_KEY)]);
    }
  }
}

async function startGame(page: Page, site: string): Promise<void> {
  await page.goto(`${site}#/drystone?seed=${SEED}&level=${LEVEL}`);
  await page.waitForFunction(`document.querySelector('[data-phase="playing"]') !== null`);
}

const { turns, lines } = plan();
await onPhone(1, async (page, site) => {
  await startGame(page, site);
  const costs = await frameCosts(page, () => play(page, turns));
  const fitting = costs.filter((cost) => cost * SLOWDOWN <= FRAME);
  report({
    what: `Frames whose CPU time, times ${SLOWDOWN}, fits in a frame`,
    value: (100 * fitting.length) / costs.length,
    unit: "%",
    atLeast: 99,
    detail: `${costs.length} frames at full speed; the median took ${round(median(costs))} ms of the main thread, and the dearest ${round(Math.max(...costs))} ms`,
  });
});
await onPhone(SLOWDOWN, async (page, site) => {
  const screenFrame = median(await frameIntervals(page, () => sleep(500)));
  await startGame(page, site);
  const intervals = await frameIntervals(page, () => play(page, turns));
  const cleared = Number(await page.locator('dt:text-is("Lines") + dd').textContent());
  const late = intervals.filter((interval) => interval > LATE * screenFrame);
  report({
    what: "Frames on time",
    value: 100 * (1 - late.length / intervals.length),
    unit: "%",
    atLeast: 99,
    detail: `${late.length} of ${intervals.length} late, the longest ${round(Math.max(...intervals))} ms; a screen frame is ${round(screenFrame)} ms; load ${round(loadavg()[0] ?? 0)}`,
  });
  report({
    what: "Lines cleared meanwhile",
    value: cleared,
    unit: "",
    atLeast: lines,
    detail: `${STONES} stones; with fewer lines, the game strayed from the plan`,
  });
});
