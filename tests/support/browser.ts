import { fileURLToPath } from "node:url";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
  expect as playwrightExpect,
} from "@playwright/test";
import { type Plugin, preview } from "vite";
import { test as plainTest } from "vitest";
import { launchLightestBrowser } from "./find-browser.ts";
import { atHumanPace } from "./human-pace.ts";
import { skipForLackOf } from "./needs.ts";
import { seedPage } from "./seeds.ts";

/** Long enough for Python to start on a busy machine. */
export const expect = playwrightExpect.configure({ timeout: 90_000 });

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

const NO_BROWSER = "No browser would start. Install Chrome or Chromium, or set CHROMIUM_PATH.";

/** Holds back half of the site's files for up to this many milliseconds, to find tests that race them. */
const LONGEST_DELAY = Number(process.env.GRIDCADE_TEST_DELAY ?? 0);

const unevenNetwork: Plugin = {
  name: "uneven-network",
  configurePreviewServer({ middlewares }) {
    middlewares.use((_request, _response, next) => {
      setTimeout(next, Math.max(0, 2 * Math.random() - 1) * LONGEST_DELAY);
    });
  },
};

interface Fixtures {
  browser: Browser | null;
  /** The built site, on a plain static server and under a sub-path. */
  site: string;
  /** Opens an address such as `#/bubbles?seed=a` in a fresh profile. A page error fails the test. */
  visit: (address: string, device?: BrowserContextOptions) => Promise<Page>;
}

/** Opens the site under a name that a friend could reach too. The test answers for it itself. */
export async function visitHosted(visit: Fixtures["visit"], hash: string, device = DESKTOP) {
  const page = await visit("about:blank", device);
  await page.route("https://school.test/**", (route) => {
    const file = new URL(route.request().url()).pathname.replace("/some/folder/", "");
    if (file.startsWith("api/")) return route.abort();
    const path = fileURLToPath(new URL(`../../dist/web/${file || "index.html"}`, import.meta.url));
    return route.fulfill({ path });
  });
  await page.goto(`https://school.test/some/folder/${hash}`);
  return page;
}

export const test = plainTest.extend<Fixtures>({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await launchLightestBrowser();
      await use(browser);
      await browser?.close();
    },
    { scope: "worker" },
  ],
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const server = await preview({
        configFile: false,
        base: "/some/folder/",
        plugins: LONGEST_DELAY > 0 ? [unevenNetwork] : [],
        build: { outDir: fileURLToPath(new URL("../../dist/web", import.meta.url)) },
        preview: { host: "127.0.0.1", port: 0 },
      });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: "worker" },
  ],
  visit: async ({ browser, site, skip }, use) => {
    if (!browser) skipForLackOf({ skip }, NO_BROWSER);
    const profiles: BrowserContext[] = [];
    const errors: Error[] = [];
    await use(async (address, device = DESKTOP) => {
      // Filling the offline cache in every profile would only slow the tests down.
      const profile = await browser.newContext({ serviceWorkers: "block", ...device });
      profiles.push(profile);
      profile.on("weberror", (error) => errors.push(error.error()));
      // A second tab that a test opens in this profile is seeded too.
      const newPage = profile.newPage.bind(profile);
      profile.newPage = async () => atHumanPace(await seedPage(await newPage()));
      const page = await profile.newPage();
      await page.goto(new URL(address, site).href);
      // Until its font is in, a page is laid out in another, whose widths differ.
      await page.evaluate(() => Promise.allSettled([...document.fonts].map((font) => font.load())));
      return page;
    });
    await Promise.all(profiles.map((profile) => profile.close()));
    expect(errors).toEqual([]);
  },
});
