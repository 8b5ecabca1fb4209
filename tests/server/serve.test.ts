import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { test as browserTest } from "../support/browser.ts";
import { gridcade, ROOT, scratchFolder, startGridcade, urlOf } from "../support/command.ts";
import { button, STILL } from "../support/replays.ts";

const serve = () => urlOf(startGridcade(["serve", "--port", "0"]));

/** Unlike `fetch`, this sends the path just as it is written. */
async function statusOf(url: string, path: string) {
  const [response] = await once(get(url, { path }), "response");
  return response.resume().statusCode;
}

test("the site is served from any working directory, to this computer only", async () => {
  const url = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await fetch(url);
  expect(await page.text()).toBe(readFileSync(join(ROOT, "dist/web/index.html"), "utf8"));
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const again = await fetch(url, { headers: { "if-none-match": page.headers.get("etag") } });
  expect(again.status).toBe(304);
});

test("nothing outside the site is served, and an odd path does no harm", async () => {
  const url = await serve();
  const outside = ["/../index.js", "/%2e%2e/index.js", "/..%2findex.js", "/..%5cindex.js"];
  for (const path of [...outside, "/package.json", "/assets/", "/%00", "/%"]) {
    expect(await statusOf(url, path), path).toBeOneOf([400, 404]);
  }
  expect(await statusOf(url, "/")).toBe(200);
});

test("a port in use gets a sentence that says what to do", async () => {
  const { port } = new URL(await serve());
  const stderr = expect.stringMatching(`^Port ${port} is in use. Choose another with --port.*\n$`);
  expect(await gridcade(["serve", "--port", port])).toEqual({ status: 1, stdout: "", stderr });
});

test("a busy port is told, and the port last used is kept to", async () => {
  const env = { GRIDCADE_HOME: scratchFolder() };
  async function start(...flags: string[]) {
    const server = startGridcade(["serve", ...flags], { env });
    const { port } = new URL(await urlOf(server));
    const stop = () => server.child.kill() && server.ended;
    return { port, said: server.output.stdout, stop };
  }
  const first = await start();
  const second = await start();
  expect(second.said).toContain(`Port ${first.port} is in use by another gridcade`);
  await Promise.all([first.stop(), second.stop()]);

  const other = createServer().listen(Number(first.port), "127.0.0.1");
  await once(other, "listening");
  const moved = await start().finally(() => other.close());
  expect(moved.said).toContain(
    `Port ${first.port} is in use by another program, so this is port ${moved.port} from now on.`,
  );
  await moved.stop();

  for (const [flags, port] of [
    [["--port", "0"], expect.any(String)],
    [[], moved.port],
    [["--port", first.port], first.port],
    [[], first.port],
  ]) {
    const again = await start(...flags);
    expect(again.port).toEqual(port);
    await again.stop();
  }
});

test("without a display, --open prints the address and keeps serving", async () => {
  const env = { DISPLAY: "", WAYLAND_DISPLAY: "", WSL_DISTRO_NAME: "", SSH_CONNECTION: "remote" };
  const server = startGridcade(["serve", "--port", "0", "--open"], { env });
  expect((await fetch(await urlOf(server))).status).toBe(200);
  expect(server.output.stderr).toBe("");
});

test("hashed files are compressed and kept for ever, and answers of the API never", async () => {
  const url = await serve();
  const [script] = /assets\/index-[\w-]+\.js/.exec(await (await fetch(url)).text());
  const packed = await fetch(url + script);
  expect(await packed.text()).toBe(readFileSync(join(ROOT, "dist/web", script), "utf8"));
  expect(Object.fromEntries(packed.headers)).toMatchObject({
    "content-encoding": "gzip",
    vary: "Accept-Encoding",
    "cache-control": "public, max-age=31536000, immutable",
    "x-content-type-options": "nosniff",
  });
  const plain = await fetch(url + script, { headers: { "accept-encoding": "identity" } });
  expect(plain.headers.get("content-encoding")).toBeNull();
  const headerOf = async (path, name) => (await fetch(url + path)).headers.get(name);
  expect(await headerOf("api/leaderboard/bubbles/classic", "content-encoding")).toBe("gzip");
  for (const path of ["service-worker.js", "assets/gone.js"])
    expect(await headerOf(path, "cache-control"), path).toBe("no-cache");
  for (const path of ["api/health", "api/games/0", "api/nowhere"])
    expect(await headerOf(path, "cache-control"), path).toBe("no-store");
});

browserTest("the whole app runs under a strict security policy", async ({ visit }) => {
  const url = await serve();
  expect((await fetch(url)).headers.get("content-security-policy").split("; ")).toEqual([
    "default-src 'self'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ]);
  const page = await visit("about:blank", { ...STILL, serviceWorkers: "allow" });
  const breaches = [];
  page.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) breaches.push(message.text());
  });

  await page.goto(url);
  await page
    .getByRole("link", { name: /Drystone/ })
    .first()
    .waitFor();
  await page.goto(`${url}#/bubbles?seed=a`);
  await button(page, "d4, empty").click();
  // A hint comes from a worker.
  await button(page, "Hint").click();
  await page.locator(".hinted").waitFor();
  await page.goto(`${url}#/tinselmoth?mode=hard&seed=s5`);
  await button(page, /^House 2/).click();
  await page.goto(`${url}#/drystone?mode=calm&seed=a`);
  await page.getByText("Stones wait for you").waitFor();
  await page.goto(`${url}#/lines`);
  await page.getByRole("status", { name: "Complete lines" }).waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const fonts = await page.evaluate(() => [...document.fonts].map(({ status }) => status));
  expect(fonts).toContain("loaded");
  expect(breaches).toEqual([]);

  await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<style>b{}</style>"));
  await expect.poll(() => breaches).toHaveLength(1);
});
