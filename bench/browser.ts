import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { preview } from "vite";
import { launchBrowser } from "../tests/support/find-browser.ts";

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Hands `measure` a blank page of a phone's size, and the address of the built site. */
export async function onPhone<Result>(
  slowdown: number,
  measure: (page: Page, site: string) => Promise<Result>,
): Promise<Result> {
  const browser = await launchBrowser();
  if (!browser) throw new Error("No browser would start. Install Chromium, or set CHROMIUM_PATH.");
  const server = await preview({
    configFile: false,
    build: { outDir: fileURLToPath(new URL("../dist/web", import.meta.url)) },
    preview: { host: "127.0.0.1", port: 0 },
  });
  try {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    return await measure(page, server.resolvedUrls?.local[0] ?? "");
  } finally {
    await browser.close();
    await server.close();
  }
}
