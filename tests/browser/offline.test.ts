import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { test as browserTest, expect } from "../support/browser.ts";
import { solution } from "../support/solutions.ts";

const SITE = fileURLToPath(new URL("../../dist/web", import.meta.url));
const FOLDER = "/class/7b/";
const WITH_WORKERS = { serviceWorkers: "allow", reducedMotion: "reduce" } as const;
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The built site as a release of its own, which shares no asset's address with any other. */
function release(name: string) {
  const files = new Map();
  for (const entry of readdirSync(SITE, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const renamed = (text: string) => text.replaceAll(/assets\/(?=\w)/g, `assets/${name}/`);
    const address = renamed(relative(SITE, path).replaceAll("\\", "/"));
    const text = () => renamed(readFileSync(path, "utf8"));
    if (address === "index.html")
      files.set(address, text().replace("<html", `<html data-release="${name}"`));
    else if (address === "service-worker.js")
      files.set(address, text().replaceAll('"revision":"', `"revision":"${name}`));
    else if (/workshop-(?!guest).*\.js$/.test(address)) files.set(address, text());
    else files.set(address, readFileSync(path));
  }
  return files;
}

/** A static host that lets the browser cache nothing, so only the service worker can stand in for it. */
async function startHost() {
  let files = release("first");
  let apiCalls = 0;
  let standIn: RequestListener | undefined;
  let cutOff: string | undefined;
  const server = createServer((request, response) => {
    if (standIn) return standIn(request, response);
    const { url } = request;
    const path = url.split("?")[0].slice(FOLDER.length) || "index.html";
    if (cutOff && url.includes(cutOff)) {
      server.emit("cut");
      return response.destroy();
    }
    const body = path.startsWith("api/") ? String(++apiCalls) : files.get(path);
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Cache-Control": "no-store",
      ...(path !== "sandbox.html" && { "Content-Security-Policy": "script-src 'self'" }),
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    deploy(name: string) {
      files = release(name);
    },
    handOverTo(listener?: RequestListener) {
      standIn = listener;
    },
    /** Drops each request for this file, and resolves at the first. */
    cutOffAt(file?: string) {
      cutOff = file;
      return once(server, "cut");
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

const test = browserTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
});

const square = (page: Page, name: string) => page.locator(`button[aria-label^="${name}, "]`);
const goTo = (page: Page, hash: string) => page.evaluate((to) => location.assign(to), hash);
const untilCached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const expectRelease = (page: Page, name: string) =>
  expect(page.locator("html")).toHaveAttribute("data-release", name);
const hasUpdateWaiting = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

async function playD4(page: Page) {
  await square(page, "d4").click();
  await expect(square(page, "d4")).not.toHaveAccessibleName("d4, empty");
}

test("the workshop is kept only once it has been opened, and then survives an update", async ({
  visit,
  host,
}) => {
  const page = await visit(host.url, WITH_WORKERS);
  await untilCached(page);
  const keptFiles = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(stores.map((cache) => cache.keys()));
      return requests
        .flat()
        .map(({ url }) => url)
        .filter((url) => url.includes("/workshop-"))
        .join();
    });
  expect(await keptFiles()).toBe("");
  await goTo(page, "#/workshop?course=lines");
  await page.getByRole("textbox", { name: "Your program" }).fill(solution("lines"));
  await expect.poll(keptFiles).toContain("first/workshop-wasm");

  host.deploy("second");
  await goTo(page, "#/");
  await expectRelease(page, "second");
  await expect.poll(keptFiles).toContain("second/workshop-wasm");
  host.stop();
  await goTo(page, "#/workshop?course=lines");
  await page.reload();
  await expect(page.getByRole("status", { name: "Marks" })).toHaveText("100", { timeout: 90_000 });
});

test("after one visit to one page, everything works with the host gone", async ({
  visit,
  host,
}) => {
  const page = await visit(`${host.url}#/tinselmoth?mode=easy`, WITH_WORKERS);
  await untilCached(page);
  host.stop();

  await goTo(page, "#/bubbles?seed=a");
  await playD4(page);
  await page.reload();
  await expect(square(page, "d4")).toHaveAccessibleName("d4, bubble");

  const tab = await page.context().newPage();
  const failed: string[] = [];
  tab.on("requestfailed", (request) => failed.push(request.url()));
  await tab.goto(`${host.url}?from=a-friend`);
  await tab.getByRole("link", { name: "Play Drystone" }).click();
  await expect(tab.locator('[data-phase="playing"]')).toBeVisible();
  await goTo(tab, "#/tinselmoth?mode=easy");
  await expect(tab.getByRole("button", { name: /^House 3/ })).toBeVisible();
  await goTo(tab, "#/lines");
  await expect(tab.getByRole("heading", { name: "Line counter" })).toBeVisible();
  expect(new Set(failed)).toEqual(new Set([`${host.url}api/health`]));

  const unreachable = await tab.evaluate(
    async (paths) => {
      const answers = await Promise.allSettled(paths.map((path) => fetch(path)));
      return paths.filter((_, index) => answers[index].status === "rejected");
    },
    [...release("first").keys()],
  );
  expect(unreachable.filter((path) => !/^icons\/|^service-worker|\/workshop-/.test(path))).toEqual(
    [],
  );
});

test.for([
  ["404 for the worker's file", 404, "text/plain"],
  ["its own page for every path", 200, "text/html"],
  ["a worker of the same name", 200, "text/javascript"],
])(
  "another site at the address shows at once, with %s",
  async ([, status, type], { visit, host }) => {
    const page = await visit(`${host.url}#/bubbles?seed=a`, WITH_WORKERS);
    await untilCached(page);
    await playD4(page);
    host.handOverTo(({ url }, response) => {
      if (url === FOLDER)
        response.writeHead(200, { "Content-Type": "text/html" }).end("<h1>Homework</h1>");
      else response.writeHead(status, { "Content-Type": type }).end("// Homework");
    });
    await page.reload();
    await expect(page.getByRole("heading")).toHaveText("Homework");
    const left = async () => [
      ...(await navigator.serviceWorker.getRegistrations()),
      ...(await caches.keys()),
    ];
    await expect.poll(() => page.evaluate(left)).toEqual([]);

    host.handOverTo(undefined);
    await page.reload();
    await untilCached(page);
    host.stop();
    await page.reload();
    await expect(square(page, "d4")).toHaveAccessibleName("d4, bubble");
  },
);

test.for(["service-worker.js", "index.html"])(
  "a first visit that loses the network at %s finishes its copy later, and says so",
  async (file, { visit, host }) => {
    const page = await visit("about:blank", WITH_WORKERS);
    const cut = host.cutOffAt(file);
    await page.goto(host.url);
    await cut;
    await expect(page.getByText("Ready to play offline")).toBeHidden();
    host.cutOffAt(undefined);
    await expect(page.getByText("Ready to play offline")).toBeVisible({ timeout: 60_000 });
    host.stop();
    await page.goto(`${host.url}?again#/bubbles`);
    await playD4(page);
  },
);

test("a host that fails or hangs leaves the copy in use", async ({ visit, host }) => {
  const page = await visit(`${host.url}#/bubbles?seed=a`, WITH_WORKERS);
  await untilCached(page);
  for (const trouble of [(_, response) => response.writeHead(502).end("Bad gateway"), () => {}]) {
    host.handOverTo(trouble);
    await page.reload();
    await expect(square(page, "d4")).toBeVisible();
  }
});

test("the browser finds it fit to install, and the API is left to the network", async ({
  visit,
  host,
}) => {
  const page = await visit(host.url, WITH_WORKERS);
  await untilCached(page);
  const devTools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devTools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: host.url, scope: host.url, display: "kStandalone" });
  expect(manifest.icons).toHaveLength(3);
  for (const { url, sizes } of manifest.icons) {
    const png = Buffer.from(await (await fetch(url)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  const ask = () => page.evaluate(async () => (await fetch("api/health")).text());
  expect(await ask()).not.toBe(await ask());
  host.stop();
  await expect(ask()).rejects.toThrow("Failed to fetch");
  await expect(page.goto(`${host.url}api/health`)).rejects.toThrow("ERR_CONNECTION_REFUSED");
});

test("a version deployed in mid-game waits until the last tab is at home", async ({
  visit,
  host,
}) => {
  const game = await visit(`${host.url}#/bubbles?seed=a`, WITH_WORKERS);
  let loads = 0;
  game.on("load", () => loads++);
  await untilCached(game);
  await playD4(game);

  host.deploy("second");
  const home = await game.context().newPage();
  await home.goto(host.url);
  await expect.poll(() => hasUpdateWaiting(game)).toBe(true);

  // The host no longer has this version's Tinselmoth.
  await goTo(game, "#/tinselmoth?mode=easy");
  await expect(game.getByRole("button", { name: /^House 3/ })).toBeVisible();
  await expectRelease(home, "first");
  await home.close();
  await goTo(game, "#/bubbles?seed=a");
  await expect(square(game, "d4")).toHaveAccessibleName("d4, bubble");
  expect([loads, await hasUpdateWaiting(game)]).toEqual([0, true]);

  host.stop();
  await game.getByRole("link", { name: "Back" }).click();
  await expectRelease(game, "second");
  await goTo(game, "#/bubbles?seed=a");
  await expect(square(game, "d4")).toHaveAccessibleName("d4, bubble");
  expect(loads).toBe(1);
});

test("a tab that is never reloaded finds a new version by itself", async ({ visit, host }) => {
  const page = await visit(`${host.url}#/bubbles`, WITH_WORKERS);
  await untilCached(page);
  host.deploy("second");
  await page.getByRole("link", { name: "Back" }).click();
  await expectRelease(page, "second");
});

test("a tab that is overtaken in mid-game plays on with its own files", async ({ visit, host }) => {
  const page = await visit(`${host.url}#/bubbles`, WITH_WORKERS);
  await untilCached(page);
  host.deploy("second");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => hasUpdateWaiting(page)).toBe(true);
  host.stop();
  // As if the player had left the home page just after it asked for the change.
  await page.evaluate(async () => {
    (await navigator.serviceWorker.ready).waiting.postMessage("take-over");
    await new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
  });

  await goTo(page, "#/tinselmoth?mode=easy");
  await expect(page.getByRole("button", { name: /^House 3/ })).toBeVisible();
  await expectRelease(page, "first");
  await page.getByRole("link", { name: "Back" }).click();
  await expectRelease(page, "second");
});

test("over plain http, games are played and saved without a worker", async ({ visit }) => {
  const page = await visit("about:blank", WITH_WORKERS);
  // Browsers trust this machine's own address, so the test answers for a made-up one itself.
  await page.route("http://school.test/**", async (route) => {
    const path = new URL(route.request().url()).pathname.slice(FOLDER.length) || "index.html";
    await route.fulfill({ path: join(SITE, path) });
  });
  await page.clock.install();
  await page.goto(`http://school.test${FOLDER}#/bubbles?seed=a`);
  expect(await page.evaluate(() => "serviceWorker" in navigator)).toBe(false);
  await playD4(page);
  await page.clock.fastForward(5000);
  await page.reload();
  await expect(square(page, "d4")).toHaveAccessibleName("d4, bubble");
});
