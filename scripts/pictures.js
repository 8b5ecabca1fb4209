// Takes the README's pictures from the built app. Set CHROMIUM_PATH to use another browser than Chrome.
import { chromium } from "@playwright/test";
import { preview } from "vite";

const server = await preview({ preview: { host: "127.0.0.1", port: 0 } });
const executablePath = process.env.CHROMIUM_PATH;
const browser = await chromium.launch(executablePath ? { executablePath } : { channel: "chrome" });
const page = await browser.newPage({
  viewport: { width: 1280, height: 720 },
  reducedMotion: "reduce",
});

await page.goto(server.resolvedUrls?.local[0] ?? "", { waitUntil: "networkidle" });
await page.screenshot({ path: "docs/pictures/home.jpg", quality: 85 });

await browser.close();
await server.close();
