import { gzipSync } from "node:zlib";
import type { Page, Response } from "@playwright/test";
import { onPhone } from "./browser.ts";
import { report, round } from "./report.ts";

/** Each game's address, and what is on the page once it can be played. */
const GAMES = [
  { title: "Bubbles", address: "#/bubbles", ready: '[aria-label="d4, empty"]' },
  {
    title: "Stop the Tinselmoth",
    address: "#/tinselmoth?mode=easy",
    ready: '[aria-label^="House 3"]',
  },
  { title: "Drystone", address: "#/drystone", ready: "[data-phase]" },
  { title: "Trails", address: "#/trails", ready: "[role=grid]" },
  { title: "Mend the Wall", address: "#/mend", ready: ".aimed-wall" },
  { title: "One over Two", address: "#/one-over-two", ready: ".aimed-wall" },
  { title: "Tag", address: "#/tag?rival=friend", ready: "[role=grid]" },
  { title: "Tag's first screen", address: "#/tag", ready: ".tag-rival" },
];

async function weigh(response: Response): Promise<{ name: string; kilobytes: number }> {
  const name = new URL(response.url()).pathname.split("/").at(-1) || "index.html";
  return { name, kilobytes: gzipSync(await response.body()).length / 1000 };
}

async function fetchedUntil(page: Page, url: string, ready: string): Promise<Response[]> {
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  // The page notes the moment itself, because it goes on to fetch what it will need later.
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector(${JSON.stringify(ready)}))
      globalThis.fetched ??= performance.getEntries().map(({ name }) => name.split("#")[0]);
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(url, { waitUntil: "commit" });
  const fetched = await page.waitForFunction<string[]>("globalThis.fetched");
  const needed = new Set(await fetched.jsonValue());
  return responses.filter(
    (response) => needed.delete(response.url()) && response.request().resourceType() !== "font",
  );
}

for (const { title, address, ready } of GAMES) {
  const files = await onPhone(1, async (page, site) =>
    Promise.all((await fetchedUntil(page, site + address, ready)).map(weigh)),
  );
  report({
    what: `First visit to ${title}`,
    value: files.reduce((sum, { kilobytes }) => sum + kilobytes, 0),
    unit: " kB",
    atMost: 70,
    detail: files
      .toSorted((a, b) => b.kilobytes - a.kilobytes)
      .map(({ name, kilobytes }) => `${name} ${round(kilobytes)}`)
      .join(", "),
  });
}
