import { mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { spawn } from "@lydell/node-pty";
import type { Page } from "@playwright/test";
import { build } from "vite";
import { FileStore } from "../dist/cli/file-store.js";
import { onPhone } from "./browser.ts";
import { median, report, round } from "./report.ts";
import { arcadeOn, exportOf } from "./stored-games/history.ts";
import {
  inTurns,
  LONG_GAME,
  openCalm,
  type Pair,
  timeEarlyAndLate,
  timeImport,
  timeMoves,
} from "./stored-games/tasks.ts";

const GAMES = 10_000;
const TURNS = 15;
const STORED = `with ${round(GAMES)} games stored`;
const LATE = `after ${round(LONG_GAME)} moves`;

const NOTE_HOME_TIME = `new MutationObserver(() => {
  if (document.querySelector(".game-card")) globalThis.homeTime ??= performance.now();
}).observe(document, { childList: true, subtree: true })`;

function compare(what: string, when: string, pair: Pair): void {
  const [before = 0, after = 0] = pair.map(median);
  report({
    what: `${what} ${when}`,
    value: after / before,
    atMost: 1.5,
    detail: `${round(after)} ms against ${round(before)} ms; load ${round(loadavg()[0] ?? 0)}`,
  });
}

function reportImport(where: string, times: Awaited<ReturnType<typeof timeImport>>): void {
  const { importing, listing, games } = times;
  if (games !== GAMES) throw new Error(`Only ${games} games were imported.`);
  const detail = `${round(games)} games`;
  report({ what: `${where}: an import`, value: importing / 1000, unit: " s", detail });
  report({ what: `${where}: the records`, value: listing, unit: " ms", detail });
}

/** From starting the command in a pseudo-terminal to the last card of its menu. */
function timeMenu(home: string): Promise<number> {
  const began = performance.now();
  const terminal = spawn(process.execPath, ["../dist/cli/main.js"], {
    env: { ...process.env, GRIDCADE_HOME: home },
  });
  let shown = "";
  return new Promise((resolve, reject) => {
    terminal.onExit(() => reject(new Error(shown)));
    terminal.onData((data) => {
      shown += data;
      if (!shown.includes("Drystone")) return;
      resolve(performance.now() - began);
      terminal.kill();
    });
  });
}

async function measureFiles(folder: string, exported: string): Promise<void> {
  const empty = new FileStore(join(folder, "empty"));
  const full = new FileStore(join(folder, "full"));
  reportImport("Files", await timeImport(await arcadeOn(full), full, exported));

  const menus = await inTurns(TURNS, ["empty", "full"], (name) => timeMenu(join(folder, name)));
  compare("Files: the terminal's menu", STORED, menus);
  const moves = await inTurns(TURNS, [empty, full], async (store, turn) =>
    timeMoves(await openCalm(await arcadeOn(store), `turn ${turn}`), store, 100),
  );
  compare("Files: a move", STORED, moves);
  compare("Files: a move", LATE, await timeEarlyAndLate(await arcadeOn(empty), empty));
}

async function bundle(path: string): Promise<string> {
  const entry = fileURLToPath(new URL(path, import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      lib: { entry, formats: ["es"] },
      // The page is handed one script, so the parts that the site fetches late must be in it.
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  return output[0].code;
}

async function measureBrowser(page: Page, empty: string, exported: string): Promise<void> {
  // Under another name the same site has a database of its own.
  const full = empty.replace("127.0.0.1", "localhost");
  const tasks = await bundle("stored-games/in-page.ts");
  async function openBubbles(site: string, seed: string): Promise<void> {
    await page.goto(`${site}#/bubbles?seed=${seed}`);
    await page.waitForSelector('[aria-label="d4, empty"]');
    await page.addScriptTag({ type: "module", content: tasks });
    await page.waitForFunction("globalThis.timeClick !== undefined");
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(NOTE_HOME_TIME);

  await openBubbles(full, "import");
  reportImport("Browser", await page.evaluate((text) => globalThis.timeImport(text), exported));
  const homes = await inTurns(TURNS, [empty, full], async (site) => {
    await page.goto(site);
    return (await page.waitForFunction("globalThis.homeTime")).jsonValue();
  });
  compare("Browser: the home page", STORED, homes);
  const moves = await inTurns(TURNS, [empty, full], async (site, turn) => {
    await openBubbles(site, String(turn));
    return page.evaluate("timeClick()");
  });
  compare("Browser: a move", STORED, moves);
  await openBubbles(empty, "long");
  compare("Browser: a move", LATE, await page.evaluate("timeEarlyAndLate()"));
}

const exported = await exportOf(GAMES);
const folder = mkdtempSync(join(tmpdir(), "gridcade-bench-"));
try {
  await measureFiles(folder, exported);
} finally {
  rmSync(folder, { recursive: true });
}
await onPhone(1, (page, site) => measureBrowser(page, site, exported));
