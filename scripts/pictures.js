// Takes the README's pictures from the built app, with the expert bots at the controls.
// Set CHROMIUM_PATH to use another browser than Chrome.
/// <reference lib="dom" />
import { readFileSync } from "node:fs";
import { chromium, expect } from "@playwright/test";
import { bubbles, drystone, tinselmoth } from "gridcade";
import { bots } from "gridcade/bots";
import { preview } from "vite";

/** @typedef {import("@playwright/test").Page} Page */

const SEED = "shelf";
const PHONE = { viewport: { width: 430, height: 860 }, deviceScaleFactor: 1.25, hasTouch: true };
const LAPTOP = { viewport: { width: 1280, height: 720 } };
const PATIENCE = { timeout: 30_000 };

/** @type {Record<string, string>} */
const DRYSTONE_KEYS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  cw: "KeyX",
  ccw: "KeyZ",
  swap: "KeyC",
  hard: "Space",
};

/**
 * @template {{ mode: string }} View
 * @param {string} game @param {View} view @param {readonly string[]} moves
 */
const turnOf = (game, view, moves) => ({ game, mode: view.mode, turn: 0, view, moves, salt: "" });

/** @param {Page} page @param {{ score: number }} view */
const caughtUp = (page, { score }) =>
  expect(page.getByRole("status", { name: "Score" })).toHaveText(
    score.toLocaleString("en"),
    PATIENCE,
  );

/** Stops on a board that is well filled, with the multiplier up. @param {Page} page */
async function playBubbles(page) {
  let state = bubbles.start(SEED);
  for (;;) {
    const view = bubbles.view(state);
    if (view.over || (view.turn >= 20 && view.multiplier > 1)) return caughtUp(page, view);
    const square = await bots.bubbles.expert(turnOf("bubbles", view, bubbles.moves(state)));
    await page.getByRole("button", { name: `${square}, empty` }).click();
    state = bubbles.play(state, square);
  }
}

/** Stops at the first catch, which this seed brings in round 1. @param {Page} page */
async function playTinselmoth(page) {
  let state = tinselmoth.start(SEED, { mode: "medium" });
  /** @param {string} name */
  const press = (name) => page.getByRole("button", { name }).click();
  for (;;) {
    const view = tinselmoth.view(state);
    if (view.over || view.catches > 0) return caughtUp(page, view);
    const moves = tinselmoth.moves(state);
    const move = await bots.tinselmoth.expert(turnOf("tinselmoth", view, moves));
    if (move.startsWith("clue:")) await press("Use Clue");
    await press(`House ${move.replace("clue:", "")}`);
    state = tinselmoth.play(state, move);
  }
}

/** Stops on a tall wall. A key cannot say "one row down", so no stone is tucked. @param {Page} page */
async function playDrystone(page) {
  let state = drystone.start(SEED);
  await page.locator(".site[data-phase=playing]").waitFor();
  for (;;) {
    const view = drystone.view(state);
    await caughtUp(page, view);
    const height = view.board.filter((row) => /[^.]/.test(row)).length;
    if (view.over || (view.stones >= 16 && height >= 7)) return;
    const moves = drystone
      .placements(state)
      .filter((placement) => !placement.moves.includes("soft"))
      .map((placement) => placement.moves.join(" "));
    const answer = await bots.drystone.expert(turnOf("drystone", view, moves));
    const chosen = answer.split(" ");
    // All in one go: on a busy machine a real key stays down long enough to repeat.
    await page.evaluate(
      (codes) => {
        for (const code of codes)
          for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
      },
      chosen.map((move) => DRYSTONE_KEYS[move]),
    );
    state = chosen.reduce(drystone.play, state);
  }
}

/** A check that finds no line across. @param {Page} page */
async function failACheck(page) {
  const file = readFileSync("tests/fixtures/solutions/bubbles/plain.py", "utf8");
  // No picture gives the hard step away.
  const unfinished = `${file.slice(0, file.indexOf("def find_lines"))}def find_lines(board, row, column):\n    lines = []\n    return lines\n`;
  await page.getByRole("textbox", { name: "Your program" }).fill(unfinished);
  await page.getByRole("button", { name: "Check" }).click();
  await expect(page.getByRole("status", { name: "Marks" })).toHaveText("40", PATIENCE);
}

const PICTURES = [
  { name: "workshop", address: "#/workshop?course=bubbles", device: LAPTOP, play: failACheck },
  { name: "home", address: "", device: LAPTOP },
  { name: "bubbles", address: `#/bubbles?seed=${SEED}`, device: PHONE, play: playBubbles },
  {
    name: "tinselmoth",
    address: `#/tinselmoth?mode=medium&seed=${SEED}`,
    device: PHONE,
    play: playTinselmoth,
  },
  { name: "drystone", address: `#/drystone?seed=${SEED}`, device: PHONE, play: playDrystone },
];

const server = await preview({ preview: { host: "127.0.0.1", port: 0 } });
const executablePath = process.env.CHROMIUM_PATH;
const browser = await chromium.launch(executablePath ? { executablePath } : { channel: "chrome" });
try {
  for (const { name, address, device, play } of PICTURES) {
    const page = await browser.newPage({
      ...device,
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    await page.goto(`${server.resolvedUrls?.local[0]}${address}`, { waitUntil: "networkidle" });
    await page.getByRole("main").waitFor({ state: "attached" });
    await play?.(page);
    await page.evaluate(() => document.fonts.ready);
    await page.mouse.move(0, 0);
    await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 75 });
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
