// What is tapped and pressed in each game, and on the bare page that they are measured against.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { drystone } from "../../dist/index.js";

export interface Scene {
  readonly title: string;
  /** The game's address. The bare page has none. */
  readonly address?: string;
  /** What is on the page once it can be played. */
  readonly ready: string;
  /** Where the answer to each input must show. */
  readonly board: string;
  readonly event: "click" | "keydown";
  /** The selectors to tap or the keys to press, each with the milliseconds to wait afterwards. */
  readonly inputs: readonly (readonly [input: string, pause: number])[];
}

type State = ReturnType<typeof drystone.start>;

const LEVEL = 6;
const STONES = 16;
const KEYS = { left: "ArrowLeft", right: "ArrowRight", cw: "KeyX", ccw: "KeyZ", hard: "Space" };

/** A tap or key turns one button over. */
const BARE_PAGE = `<!doctype html><meta name="viewport" content="width=device-width">
<style>main { display: grid; grid: auto-flow 44px / repeat(8, 1fr) }</style>
<main>${Array.from({ length: 64 }, (_, n) => `<button name="${n}">.</button>`).join("")}</main>
<script>
  const flip = (button) => (button.textContent = button.textContent === "." ? "o" : ".");
  onclick = ({ target }) => flip(target);
  onkeydown = () => flip(document.querySelector("button"));
</script>`;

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

/** The keys are worked out beforehand, so that thinking takes nothing from the browser. */
function drystoneKeys(seed: string): Scene["inputs"] {
  let state = drystone.start(seed, { level: LEVEL });
  return Array.from({ length: STONES }).flatMap(() => {
    const best = drystone
      .placements(state)
      .filter(({ moves }) => moves.every((move) => move in KEYS))
      .map(({ moves }) => ({ moves, after: moves.reduce(drystone.play, state) }))
      .reduce((a, b) => (untidiness(b.after) < untidiness(a.after) ? b : a));
    state = best.after;
    return best.moves.map(
      (move) => [KEYS[move as keyof typeof KEYS], move === "hard" ? 250 : 90] as const,
    );
  });
}

const taps = (names: string, pause: number): Scene["inputs"] =>
  names.split(" ").map((name) => [`main button[name="${name}"]`, pause]);

const BARE = { ready: "button", board: "main" };

export const BARE_TAPS: Scene = {
  ...BARE,
  title: "The bare page",
  event: "click",
  inputs: taps("0 9 18 27 36 45 54 63 7 14 21 28", 200),
};

export const BARE_KEYS: Scene = {
  ...BARE,
  title: "The bare page",
  event: "keydown",
  inputs: Array.from({ length: 20 }, () => ["KeyX", 90]),
};

export const GAMES: readonly Scene[] = [
  {
    title: "Bubbles",
    address: "#/bubbles?seed=taps",
    ready: '[name="d4"]',
    board: ".squares .layer",
    event: "click",
    // A line of four, and then a cross.
    inputs: taps("a1 b1 c1 d1 b4 c4 d4 e5 e6 e7 e4", 600),
  },
  {
    title: "Stop the Tinselmoth",
    address: "#/tinselmoth?mode=hard&seed=s5",
    ready: '[name="2"]',
    board: "main",
    event: "click",
    // A catch, its reward, a robbery, and on to the next round.
    inputs: [...taps("2", 2200), ...taps("double", 600), ...taps("1", 2200), ...taps("next", 600)],
  },
  {
    title: "Drystone",
    address: `#/drystone?seed=frames&level=${LEVEL}`,
    ready: '[data-phase="playing"]',
    board: ".wall",
    event: "keydown",
    inputs: drystoneKeys("frames"),
  },
];

export async function open(page: Page, site: string, { address, ready }: Scene): Promise<void> {
  // Without its saves, a game starts afresh in each round.
  await page.goto("about:blank");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.clearDataForOrigin", { origin: site, storageTypes: "indexeddb" });
  await (address ? page.goto(site + address) : page.setContent(BARE_PAGE));
  await page.waitForFunction(`document.querySelector('${ready}') !== null`);
  // A player looks at the board first.
  await sleep(address ? 1000 : 200);
}

export async function play(page: Page, { event, inputs }: Scene): Promise<void> {
  for (const [input, pause] of inputs) {
    if (event === "click") {
      const { x, y, width, height } = await page.evaluate<DOMRect>(
        `document.querySelector('${input}').getBoundingClientRect().toJSON()`,
      );
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    } else {
      // The release does not wait for the press, or a slow frame would make it a held key.
      await Promise.all([page.keyboard.down(input), page.keyboard.up(input)]);
    }
    await sleep(pause);
  }
}
