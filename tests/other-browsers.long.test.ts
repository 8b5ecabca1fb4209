import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { unpackReplay } from "../src/match/replay-code.ts";
import { verify } from "../src/match/verify.ts";
import { numeral } from "../src/narration/figures.ts";
import { startGridcade, urlOf } from "./support/command.ts";
import { BROWSERS, KEYS, openBrowser } from "./support/webdriver.ts";

const SCORE = "output[aria-label=Score]";
const RESULT = "[aria-label=Result]";
const WHOLE_GAME = { timeout: 300_000 };

const clicking = (buttons: string) => (browser) =>
  browser.click(`:is(${buttons}):not([aria-disabled=true], :disabled, [inert] *)`);

/** `marks` finds what the moves have left on the board, and `least` of them make a mid-game. */
const GAMES = [
  {
    game: "bubbles",
    mode: "classic",
    move: clicking("[aria-label$=', empty']"),
    marks: "[role=grid] button:not([aria-label$=', empty'])",
    least: 10,
  },
  {
    game: "tinselmoth",
    mode: "hard",
    move: async (browser) => {
      const next = "[aria-label^=Take], main .primary:not(.result *)";
      await clicking((await browser.text(next)) === null ? "[aria-label^=House]" : next)(browser);
    },
    marks: "[aria-label^=House]:is([aria-label*=safe], [aria-label*=robbed])",
    least: 2,
  },
  {
    game: "drystone",
    mode: "calm",
    move: (browser) => browser.press(" "),
    marks: ".wall-stones clipPath",
    least: 3,
  },
];

/** Resolves once all that the page has begun to store is stored. */
function stored() {
  return new Promise((resolve) => {
    indexedDB.open("gridcade").onsuccess = ({ target: { result: database } }) => {
      const last = database.transaction([...database.objectStoreNames], "readwrite");
      last.oncomplete = () => resolve(database.close());
    };
  });
}

/** Whether nothing is still on its way in. Scenery moves for ever, or for a long time. */
function isSettled() {
  return document
    .getAnimations()
    .every(
      (each) => each.playState !== "running" || each.effect.getComputedTiming().endTime > 5000,
    );
}

describe.for(Object.keys(BROWSERS))("in %s", (name) => {
  test.for(GAMES)(
    "$game is reloaded in mid-game, played to a result, and watched from its link",
    async ({ game, mode, move, marks, least }, context) => {
      const browser = await openBrowser(name, context);
      const site = await urlOf(startGridcade(["serve", "--port", "0"]));
      async function shown(selector: string) {
        await expect.poll(() => browser.text(selector)).not.toBeNull();
        await expect.poll(() => browser.evaluate(isSettled)).toBe(true);
      }
      const board = () =>
        browser.evaluate(
          (marks) =>
            [...document.querySelectorAll(marks)].map(
              (mark) => mark.getAttribute("aria-label") ?? mark.firstChild.getAttribute("d"),
            ),
          marks,
        );
      async function photograph(stage: string) {
        const folder = process.env.SCREENSHOTS;
        if (!folder) return;
        mkdirSync(folder, { recursive: true });
        writeFileSync(join(folder, `${name}-${game}-${stage}.png`), await browser.screenshot());
      }
      async function playUntil(isDone: () => Promise<boolean>) {
        const step = async () => (await isDone()) || move(browser).then(() => false);
        await expect.poll(step, WHOLE_GAME).toBe(true);
      }

      await browser.resize(1100, 850);
      await browser.open(`${site}#/${game}?mode=${mode}&seed=s5`);
      await shown(SCORE);
      await playUntil(async () => (await board()).length >= least);
      await browser.evaluate(stored);
      const before = await board();
      await browser.reload();
      await expect.poll(board).toEqual(before);
      await photograph("playing");

      await playUntil(async () => (await browser.text(RESULT)) !== null);
      await shown(`${RESULT}:not([inert])`);
      await photograph("result");
      await browser.click(`${RESULT} [aria-label=Share]`);
      await shown("dialog:modal");
      await browser.click("[aria-label='Code for the replay']");
      await shown("dialog:modal textarea");
      const message = await browser.evaluate(() => document.querySelector("textarea").value);
      await photograph("sharing");
      const [link, code] = /#\/replay\?code=(\S+)/.exec(message);
      const { over, score } = await verify(unpackReplay(code));
      expect(over).toBe(true);
      await expect.poll(() => browser.text(SCORE)).toBe(numeral(score));

      await browser.open("about:blank");
      await browser.open(site + link);
      await shown("[type=range]");
      await browser.press(KEYS.end);
      await shown(RESULT);
      await expect.poll(() => browser.text(SCORE)).toBe(numeral(score));
      await photograph("replay");
    },
  );
});
