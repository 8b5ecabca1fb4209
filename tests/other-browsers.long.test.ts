import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { mend, trails } from "../src/games/all.ts";
import { unpackReplay } from "../src/match/replay-code.ts";
import { verify } from "../src/match/verify.ts";
import { numeral } from "../src/narration/figures.ts";
import { startGridcade, urlOf } from "./support/command.ts";
import { solution } from "./support/solutions.ts";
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
  {
    game: "one-over-two",
    mode: "endless",
    move: async (browser) => {
      const isStuck = (await browser.text("[name=lay][aria-disabled=true]")) !== null;
      for (const key of isStuck ? ["t"] : [KEYS.down, " "]) await browser.press(key);
    },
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

function chooseFile(selector: string, name: string, bytes: number[]) {
  const field = document.querySelector<HTMLInputElement>(selector);
  const chosen = new DataTransfer();
  chosen.items.add(new File([new Uint8Array(bytes)], name));
  field.files = chosen.files;
  field.dispatchEvent(new Event("change"));
}

describe.for(Object.keys(BROWSERS))("in %s", (name) => {
  test("a pupil's file gets its marks in the workshop, and again after a reload", async (context) => {
    const browser = await openBrowser(name, context);
    const site = await urlOf(startGridcade(["serve", "--port", "0"]));
    const marks = () => browser.text("output[aria-label=Marks]");
    await browser.resize(1280, 850);
    await browser.open(`${site}#/workshop?course=lines`);
    await expect.poll(marks).toBe("–");
    const program = [...Buffer.from(solution("lines"))];
    await browser.evaluate(chooseFile, ".desk [type=file]", "lines.py", program);
    const code = () =>
      browser.evaluate(() => document.querySelector(".editor").shadowRoot.textContent);
    await expect.poll(code).toContain("non-rectangle");
    await browser.click(".desk .primary");
    await expect.poll(marks, WHOLE_GAME).toBe("100");
    await browser.reload();
    await expect.poll(marks, WHOLE_GAME).toBe("100");
  });

  test.for([
    ["course=lines", solution("lines"), /Ada.*100/],
    // The mean is the one that the arena gives on this seed.
    ["game=tinselmoth&seed=a", 'def choose(turn): return turn["moves"][0]', /Ada.*312\.8/],
  ] as const)(
    "a zip is marked, with a broken file in it: %s",
    async ([query, right, row], context) => {
      const browser = await openBrowser(name, context);
      const site = await urlOf(startGridcade(["serve", "--port", "0"]));
      const zip = zipSync({ "Ada/a.py": Buffer.from(right), "Bo/a.py": Buffer.from("def (") });
      const field = ".marking-ways [type=file]";
      const rows = () =>
        browser.evaluate(() =>
          [...document.querySelectorAll("tbody tr")].map((tr) => tr.textContent),
        );
      await browser.resize(1280, 850);
      await browser.open(`${site}#/marking?${query}`);
      await expect.poll(() => browser.text(field)).not.toBeNull();
      await browser.evaluate(chooseFile, field, "class.zip", [...zip]);
      await expect
        .poll(rows, WHOLE_GAME)
        .toEqual([expect.stringMatching(row), expect.stringMatching(/Bo.*[Ll]ine 1/)]);
    },
  );

  test("a rival answers in Tag, and the game outlasts a reload", async (context) => {
    const browser = await openBrowser(name, context);
    const site = await urlOf(startGridcade(["serve", "--port", "0"]));
    const moves = () => browser.evaluate(() => document.querySelectorAll(".bead").length);
    await browser.resize(1100, 850);
    await browser.open(`${site}#/tag`);
    await expect.poll(() => browser.text(".tag-rival")).toContain("Tiddler");
    await browser.click(".tag-rival");
    await expect.poll(() => browser.text(".tag-lane[aria-current=true]")).toContain("You");
    await expect.poll(() => browser.click(".square.open").then(moves)).toBeGreaterThan(0);
    await expect.poll(async () => (await moves()) % 2).toBe(0);
    await browser.evaluate(stored);
    const before = await moves();
    await browser.reload();
    await expect.poll(moves).toBe(before);
  });

  test("both puzzles are reloaded halfway and solved, and a bot is measured", async (context) => {
    const browser = await openBrowser(name, context);
    const site = await urlOf(startGridcade(["serve", "--port", "0"]));
    async function press(selector: string) {
      await expect.poll(() => browser.text(selector)).not.toBeNull();
      await browser.evaluate((selector) => document.querySelector(selector).click(), selector);
    }
    const targetsOf = {
      trails: (move) => [move],
      mend(move) {
        const [column, turns] = move.split(":").map(Number);
        const taps = { turn: turns, left: 6, right: column - 1, lay: 1 };
        return Object.entries(taps).flatMap(([target, times]) => Array(times).fill(target));
      },
    };
    await browser.resize(1280, 850);
    for (const game of [trails, mend]) {
      await browser.open(`${site}#/${game.id}?seed=a`);
      for (const [index, move] of game.solutions(game.start("a"))[0].entries()) {
        for (const target of targetsOf[game.id](move)) await press(`main [name=${target}]`);
        if (index > 0) continue;
        await browser.evaluate(stored);
        await browser.reload();
      }
      await expect.poll(() => browser.text(RESULT)).toContain("first try, no hints");
    }

    await browser.open(`${site}#/workshop?game=tinselmoth&language=javascript`);
    await press(".desk .primary");
    await expect
      .poll(() => browser.text("[aria-label=Verdicts]"), WHOLE_GAME)
      .toContain("expert leads");
  });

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
