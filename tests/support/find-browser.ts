import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "@playwright/test";

const LONGEST_DOWNLOAD = 5 * 60_000;
const ON_PATH = ["chromium", "chromium-browser"];

/** The first that starts: CHROMIUM_PATH, one on the PATH, Chrome, Edge, or Playwright's download. */
export async function launchBrowser(names = ON_PATH): Promise<Browser | null> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const installed = [process.env.CHROMIUM_PATH ?? "", ...onPath].filter((path) => existsSync(path));
  const candidates = [
    ...installed.map((executablePath) => ({ executablePath })),
    { channel: "chrome" },
    { channel: "msedge" },
    {},
  ];
  for (const candidate of candidates) {
    const browser = await chromium.launch(candidate).catch(() => null);
    if (browser) return browser;
  }
  return null;
}

/** The headless shell is Chromium without its own interface, and opens a profile for half the cost. */
export const launchLightestBrowser = () => launchBrowser(["chromium-headless-shell", ...ON_PATH]);

/** Vitest runs this once, before the tests. If it gets no browser, those that need one say so. */
export async function setup(): Promise<void> {
  const browser = await launchLightestBrowser();
  if (browser) return browser.close();
  console.error("No browser was found, so the tests will download one…");
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  spawnSync(process.execPath, [playwright, "install", "--only-shell", "chromium"], {
    stdio: "inherit",
    timeout: LONGEST_DOWNLOAD,
  });
}
