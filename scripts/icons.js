// Draws the app's icons from icon.svg. Set CHROMIUM_PATH to use another browser than Chrome.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";

const FOLDER = "src/web/public";
const drawing = readFileSync(`${FOLDER}/icon.svg`, "utf8");
const tile = /<rect [^>]*fill="([^"]+)"/.exec(drawing)?.[1];

// Android and iOS cut their own shape from a filled square. Android's may be a circle of 80%.
const ICONS = [
  { name: "plain", size: 192, scale: 1, background: "none" },
  { name: "plain", size: 512, scale: 1, background: "none" },
  { name: "maskable", size: 512, scale: 0.76, background: tile },
  { name: "apple", size: 180, scale: 0.92, background: tile },
];

const executablePath = process.env.CHROMIUM_PATH;
const browser = await chromium.launch(executablePath ? { executablePath } : { channel: "chrome" });
const page = await browser.newPage();

for (const { name, size, scale, background } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<style>body { margin: 0; background: ${background} } svg { display: block; scale: ${scale} }</style>${drawing}`,
  );
  await page.screenshot({ path: `${FOLDER}/icons/${name}-${size}.png`, omitBackground: true });
}

await browser.close();
