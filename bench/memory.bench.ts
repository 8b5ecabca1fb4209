import type { CDPSession, Page } from "@playwright/test";
import { onPhone } from "./browser.ts";
import { report, round } from "./report.ts";

/** These come first, so that the code has been fetched and compiled. */
const FIRST_GAMES = 21;
const GAMES = 100;

/** Each game's address, and a script that makes a move in it. */
const TURNS = [
  {
    address: "#/bubbles",
    move: `for (const square of document.querySelectorAll('[aria-label$=", empty"]')) square.click()`,
  },
  {
    address: "#/tinselmoth?mode=easy",
    move: `for (const button of document.querySelectorAll("main button")) {
      if (/^(Take Clue|Next round|See the result)/.test(button.ariaLabel ?? button.textContent)) button.click();
    }
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: String(1 + (step % 3)), bubbles: true }))`,
  },
  {
    address: "#/drystone?mode=calm&rows=6",
    move: `for (const type of ["keydown", "keyup"])
      document.body.dispatchEvent(new KeyboardEvent(type, { code: "Space", key: " ", bubbles: true }))`,
  },
];

/** Plays the games in turn to their result cards, without a reload, and ends on the home page. */
async function play(page: Page, games: number): Promise<void> {
  const rounds = Array.from({ length: games }, () => TURNS).flat();
  for (const { address, move } of rounds.slice(0, games)) {
    await page.evaluate(`(async () => {
      const pause = () => new Promise((resolve) => setTimeout(resolve));
      const isOver = () => document.querySelector(".result");
      location.hash = "${address}";
      while (isOver()) await pause();
      const deadline = Date.now() + 60000;
      for (let step = 0; !isOver(); step++) {
        if (Date.now() > deadline) throw new Error("${address} did not come to an end.");
        ${move};
        await pause();
      }
    })()`);
  }
  await page.evaluate(`location.hash = "#/"`);
  await page.waitForFunction(`document.querySelector('[href="#/bubbles"]') !== null`);
}

interface HeapSnapshot {
  readonly snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  /** The fields of all the objects, in one flat list. The first field is an object's type. */
  readonly nodes: number[];
}

/** The bytes of code that V8 has compiled. It compiles more as functions grow hot, which is no leak. */
async function compiledBytes(devTools: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const collect = ({ chunk }: { chunk: string }): unknown => chunks.push(chunk);
  devTools.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await devTools.send("HeapProfiler.takeHeapSnapshot");
  devTools.off("HeapProfiler.addHeapSnapshotChunk", collect);
  const { snapshot, nodes }: HeapSnapshot = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf("code"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (nodes[at] === code) bytes += nodes[at + size] ?? 0;
  }
  return bytes;
}

const MEASURES = ["Kilobytes of heap", "The same without compiled code", "DOM nodes", "Listeners"];

await onPhone(1, async (page, site) => {
  const devTools = await page.context().newCDPSession(page);
  async function memoryAfter(games: number): Promise<number[]> {
    await play(page, games);
    await page.waitForTimeout(1000);
    // The page's nodes are let go by a second collection.
    await devTools.send("HeapProfiler.collectGarbage");
    await devTools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devTools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devTools.send("Memory.getDOMCounters");
    const data = usedSize - (await compiledBytes(devTools));
    return [usedSize / 1000, data / 1000, nodes, jsEventListeners];
  }

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(site);
  const before = await memoryAfter(FIRST_GAMES);
  const after = await memoryAfter(GAMES);
  for (const [index, what] of MEASURES.entries()) {
    const [first = Number.NaN, last = Number.NaN] = [before[index], after[index]];
    report({
      what: `${what} after ${GAMES} more games`,
      value: last / first,
      atMost: 1.2,
      detail: `${round(last)}, against ${round(first)} after the first ${FIRST_GAMES}`,
    });
  }
});
